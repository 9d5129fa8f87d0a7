// Tells of what has just happened in a game: by a sound, to a screen reader, and across the board.

import { offerText, plyText, resultHeadline, resultText, statusText } from "./commentary.js";
import { byId, make } from "./dom.js";
import { countDiscs, discsAfter, opposite } from "./position.js";
import { announce } from "./screens.js";
import { playSound } from "./sound.js";
import { colourName, t } from "./words.js";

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
    byId("flash").replaceChildren();
    announce(scoreText(view), " ", statusText(view));
    return;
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
}

/** @param {View} view */
function scoreText({ game, plies }) {
  return t("page-score", countDiscs(discsAfter(game.start, plies)));
}

/**
 * It fades by itself, and taps pass through it.
 * @param {Node | string} text
 * @param {string} [style]
 */
function flash(text, style) {
  const banner = make("span", { class: style }, text);
  banner.addEventListener("animationend", () => banner.remove());
  byId("flash").replaceChildren(banner);
}
