// What a game's state comes to in words.

import { join, make } from "./dom.js";
import { countDiscs, discsAfter, opposite } from "./position.js";
import { waitingText } from "./tournament-words.js";
import { colourName, sentence, spaced, t } from "./words.js";

/** @import { View } from "./view.js" */
/** @import { Colour, Game, Outcome, Ply, Welcome } from "./protocol.js" */

/** @param {Ply} ply */
export function plyText({ colour, square, forcesPass }) {
  const values = { colour: colourName(colour), square, other: colourName(opposite(colour)) };
  return forcesPass ? t("page-played-and-pass", values) : t("page-played", values);
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
export function resultText({ players, start, plies }, { ending, winner, isAborted }) {
  if (ending === "calledOff") return t("page-result-called-off");
  if (isAborted) return ending === "outOfTime" ? t("page-result-aborted-on-time") : t("page-result-aborted");
  if (ending === "drawAgreed") return t("page-result-draw-agreed");
  const counts = countDiscs(discsAfter(start, plies));
  if (!winner) return t("page-result-draw", { own: counts.dark, other: counts.light });
  const loser = opposite(winner);
  const names = { winner: players[winner].name, loser: players[loser].name };
  if (ending === "noShow") return t("page-result-no-show", names);
  if (ending === "resigned") return t("page-result-resigned", names);
  if (ending === "outOfTime") return t("page-result-on-time", names);
  return t("page-result-won", { ...names, own: counts[winner], other: counts[loser] });
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
export function resultHeadline({ you }, { ending, winner, isAborted }) {
  if (ending === "calledOff") return t("page-called-off");
  if (isAborted) return t("page-aborted");
  if (!winner) return t("page-drawn");
  if (!you) return t("page-colour-won", { colour: colourName(winner) });
  return winner === you ? t("page-you-won") : t("page-game-over");
}

/**
 * @param {Game} game
 * @param {Colour} turn
 */
export function turnText({ you, players }, turn) {
  if (turn === you) return t("page-your-turn", {});
  const { name, isAi } = players[turn];
  return isAi ? t("page-is-thinking", { name }) : t("page-turn", { name });
}

/** @param {Game} game */
export function offerText({ offer, you, players, rematchStakes: stakes }) {
  const isOwn = offer?.by === you;
  const name = offer?.by ? players[offer.by].name : "";
  switch (offer?.kind) {
    case "draw":
      return isOwn ? t("page-offer-draw-own") : t("page-offer-draw", { name });
    case "drawDeclined":
      return t("page-offer-draw-declined", { name });
    case "rematch":
      if (isOwn) return t("page-offer-rematch-own");
      return stakes ? t("page-offer-rematch-stakes", { name, stakes }) : t("page-offer-rematch", { name });
    case "rematchLapsed":
      return t("page-offer-rematch-lapsed");
    default:
      return null;
  }
}

/**
 * The two lines in the top bar. A review uses them to explain the numbers on the board.
 * @param {View} view
 * @param {Welcome["levels"]} levels
 */
export function smallPrint({ game, review, at, plies, tournament, punishment, reply, verdict }, levels) {
  if (punishment) return [t("page-punishment"), punishment.map(({ square }) => square).join(" ")];
  const position = review?.positions[at];
  if (position?.scores.length && plies[at]) {
    const values = { colour: colourName(plies[at].colour) };
    const estimated = position.isFromBook ? t("page-scores-book", values) : t("page-scores-estimated", values);
    const key = position.isExact ? t("page-scores-exact", values) : estimated;
    if (verdict) return [key, reply ? t("page-scores-played-and-reply") : t("page-scores-played")];
    return [key, reply ? t("page-scores-colours-and-reply") : t("page-scores-colours")];
  }
  // The clock comes last, as the least loss if the line is cut short.
  const notes = new Set([!game.you && t("page-watching"), ...game.notes, game.clock.name].filter(Boolean));
  // A tournament's progress takes the second line.
  return [[...notes].join(" · "), !tournament && tallyText(game, levels)];
}

/** @param {Game} game */
export function keysText({ you, tournament }) {
  if (!you) return t("page-keys-watching", {});
  return tournament ? t("page-keys-tournament", {}) : t("page-keys", {});
}

/**
 * @param {Game} game
 * @param {Welcome["levels"]} levels
 */
function tallyText({ tally, level, players, you }, levels) {
  if (!tally) return null;
  if (level) return t("page-tally", { ...tally, level: levels.find(({ key }) => key === level)?.name ?? level });
  if (tally.won + tally.lost + tally.drawn === 0) return null;
  if (you === "dark") return t("page-own-head-to-head", tally);
  if (you === "light") return t("page-own-head-to-head", { ...tally, won: tally.lost, lost: tally.won });
  return t("page-head-to-head", { ...tally, dark: players.dark.name, light: players.light.name });
}

/**
 * An earlier position. In a review it tells of the move that comes next, whose scores are on the board.
 * @param {View} view
 */
export function historyText({ game, at, plies, review, verdict }) {
  const total = plies.length;
  const comment = verdict ?? review?.positions[at]?.comment;
  if (comment) return t("page-at-move", { number: at + 1, total, comment: sentence(comment) });
  if (at === total && game.outcome) return resultText(game, game.outcome);
  return at ? t("page-at-move", { number: at, total, comment: plyText(plies[at - 1]) }) : t("page-at-start");
}

/**
 * The lines beside the board.
 * @param {View} view
 */
export function statusText(view) {
  const { game, plies, outcome } = view;
  const line = (/** @type {import("./dom.js").Child} */ text) => text && make("span", {}, spaced(text));
  if (view.isBrowsing || view.review) return historyText(view);
  // A question leaves room for the buttons that answer it.
  if (game.controls.includes("acceptDraw") || game.controls.includes("acceptRematch")) return offerText(game);
  if (outcome) {
    const waiting = waitingText(view.tournament, view.league);
    const next = waiting ? make("span", { id: "waiting" }, waiting) : line(offerText(game));
    return join(make("span", { class: "result" }, spaced(resultText(game, outcome))), next);
  }
  if (view.hint) return sentence(view.hint.text);
  if (game.controls.includes("keepWaiting")) return t("page-ai-seated");
  return join(line(offerText(game) ?? latestText(game, plies)), line(nextText(view)));
}

/** @param {View} view */
function nextText({ game, plies, turn, isYourTurn }) {
  if (isYourTurn && game.clock.isForFirstMove) return t("page-first-turn-or-forfeit", {});
  if (turn === game.you && plies.length < 2) return t("page-first-turn", {});
  return turn && turnText(game, turn);
}

/**
 * @param {Game} game
 * @param {Ply[]} plies
 */
function latestText({ you }, plies) {
  const [before, last] = [plies.at(-2), plies.at(-1)];
  if (!last) return you && t("page-you-are", { colour: colourName(you) });
  // The AI plays on at once after the member's pass, which would otherwise be gone before it was read.
  const hasPassed = you && before?.forcesPass && !last.forcesPass && last.colour !== you;
  return join(hasPassed && spaced(t("page-you-passed", {})), plyText(last));
}

/**
 * The line under a player's name.
 * @param {View} view
 * @param {Colour} colour
 */
export function captionText({ game, plies, turn, outcome, review }, colour) {
  if (outcome) return review?.accuracy[colour] ?? outcomeCaption(outcome, colour);
  if (turn === colour) {
    if (colour === game.you) return t("page-your-move");
    return game.players[colour].isAi ? t("page-thinking") : t("page-to-move");
  }
  const last = plies.at(-1);
  if (!last) return t("page-moves-second");
  return last.colour === colour ? t("page-caption-played", { square: last.square }) : t("page-passed");
}

/**
 * @param {Outcome} outcome
 * @param {Colour} colour
 */
function outcomeCaption({ ending, winner, isAborted }, colour) {
  if (ending === "calledOff") return t("page-called-off");
  if (isAborted) return t("page-aborted");
  if (!winner) return t("page-drawn");
  if (winner === colour) return t("page-winner");
  if (ending === "noShow") return t("page-no-show");
  if (ending === "resigned") return t("page-resigned");
  return ending === "outOfTime" ? t("page-out-of-time") : t("page-lost");
}
