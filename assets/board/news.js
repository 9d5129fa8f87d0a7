// Tells of what has just happened in a game: by a sound, to a screen reader, and across the board.

import { offerText, plyText, resultHeadline, resultText, statusText } from "./commentary.js";
import { flash } from "./flash.js";
import { countDiscs, discsAfter, opposite } from "./position.js";
import { announce } from "./screens.js";
import { playSound } from "./sound.js";
import { colourName, sentence, t } from "./words.js";

/** @import { View } from "./view.js" */
/** @import { Ply } from "./protocol.js" */

/**
 * @param {?View} before Null when the game has just been opened.
 * @param {View} view
 * @param {?Ply} added The move that has just been shown.
 */
export function tellNews(before, view, added) {
  const { game, plies, outcome } = view;
  if (!before) {
    announce(scoreText(view), " ", statusText(view));
    return tellAdvice(null, view);
  }
  if (added) {
    playSound("move");
    announce(plyText(added), " ", scoreText(view));
  } else if (game.plies.length < before.game.plies.length) {
    announce(t("page-undone"), " ", scoreText(view));
  } else if (plies.length > before.plies.length) {
    announce(plyText(plies[plies.length - 1]), " ", scoreText(view));
  }

  // That the member's own move forces a pass is learnt only from the server's answer.
  const last = plies.at(-1);
  if (last?.forcesPass && before.plies[plies.length - 1]?.forcesPass !== true) {
    const passer = opposite(last.colour);
    const text = passer === game.you ? t("page-you-pass") : t("page-passes", { colour: colourName(passer) });
    if (!added) announce(text instanceof Node ? text.textContent : text);
    playSound("pass");
    flash(text);
  }

  if (view.isYourTurn && (!before.isYourTurn || added)) announce(t("page-your-turn", {}));
  if (view.hint && view.hint.text !== before.hint?.text) announce(sentence(view.hint.text));
  if (outcome && !before.outcome) {
    const isDecided = game.you !== null && outcome.winner !== null;
    const isWon = isDecided && outcome.winner === game.you;
    playSound(isDecided ? (isWon ? "won" : "lost") : "ended");
    announce(resultText(game, outcome));
    flash(resultHeadline(game, outcome), isWon ? "result won" : "result");
  }
  if (game.offer && (game.offer.kind !== before.game.offer?.kind || game.offer.by !== before.game.offer.by)) {
    if (game.you && game.offer.by === opposite(game.you)) playSound("notice");
    announce(offerText(game));
  }
  tellAdvice(before, view);
}

/**
 * A move of a lesson or of a punishment, which belongs to no game.
 * @param {Ply} ply
 */
export function tellTaughtMove(ply) {
  playSound("move");
  announce(plyText(ply));
  if (ply.forcesPass) flash(t("page-passes", { colour: colourName(opposite(ply.colour)) }));
}

/**
 * @param {?View} before
 * @param {View} view
 */
function tellAdvice(before, { advice }) {
  if (advice && advice.text !== before?.advice?.text) announce(sentence(advice.text));
}

/** @param {View} view */
function scoreText({ game, plies }) {
  return t("page-score", countDiscs(discsAfter(game.start, plies)));
}
