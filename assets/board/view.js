// From the server's game and what the member has chosen to look at, what is to be drawn.

import { discsAfter } from "./position.js";

/** @import { League } from "./league.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Colour, Game, Outcome, Ply, Review, Tournament } from "./protocol.js" */
/** @import { Reviewer } from "./reviewer.js" */

/**
 * All that the parts of the screen draw from.
 * @typedef {object} View
 * @property {Game} game The server's latest word.
 * @property {Ply[]} plies The moves that have been shown, which `turn` and `outcome` follow.
 * @property {?Colour} turn
 * @property {?Outcome} outcome
 * @property {number} at How many of those moves are on the board.
 * @property {import("./position.js").Discs} discs
 * @property {boolean} isBrowsing
 * @property {boolean} isGuessing
 * @property {boolean} isYourTurn
 * @property {boolean} isConnected
 * @property {boolean} canFollowRematch
 * @property {boolean} canAnalyse
 * @property {Game["hint"]} hint
 * @property {Game["advice"]} advice
 * @property {?Review} review
 * @property {boolean} isSummary
 * @property {?Ply[]} punishment While one is played out, its moves so far. They are on the board too.
 * @property {?Ply} reply At a mistake in a review, the answer that punishes it.
 * @property {?string} verdict It stands in for the comment and the scores while the better move is kept back.
 * @property {boolean} isReviewPending
 * @property {?Tournament} tournament
 * @property {?League} league
 */

/**
 * What is known of the open game, and is dropped with it.
 * @typedef {object} Visit
 * @property {Playback} playback
 * @property {Reviewer} reviewer
 * @property {View} [view]
 * @property {number} [browsingAt]
 * @property {number} [seenTurn]
 */

/**
 * @param {Visit} visit
 * @param {object} surroundings
 * @param {boolean} surroundings.isConnected
 * @param {boolean} surroundings.isSignedIn A watch link opens no game but its own.
 * @param {?Tournament} surroundings.tournament
 * @param {?League} surroundings.league
 * @returns {View}
 */
export function viewOf({ playback, reviewer, browsingAt = Infinity }, surroundings) {
  const { isConnected, isSignedIn, tournament, league } = surroundings;
  const { game, plies, turn, isSettled, isGuessing } = playback;
  const { review, punishment, state } = reviewer;
  const at = Math.min(browsingAt, plies.length);
  const isBrowsing = at < plies.length;
  const isYourTurn = isSettled && game.you !== null && game.turn === game.you;
  const outcome = isSettled ? game.outcome : null;
  const [mistake, reply] = review?.positions[at]?.punishment ?? [];
  // Advice on a result waits until the last move has been shown, and any gives way to a hint or a review.
  const isAdviceDue = outcome === game.outcome && !game.hint && !review;
  return {
    game,
    plies,
    turn,
    outcome,
    at,
    discs: discsAfter(game.start, [...plies.slice(0, at), ...(punishment ?? [])]),
    isBrowsing,
    isGuessing,
    isYourTurn,
    isConnected,
    canFollowRematch: isSignedIn && game.rematch !== null,
    canAnalyse: isSignedIn && outcome !== null && plies.length > 0,
    hint: isYourTurn && !isBrowsing ? game.hint : null,
    advice: isAdviceDue ? game.advice : null,
    review,
    isSummary: state === "summary",
    punishment,
    reply: reply && !mistake.forcesPass ? reply : null,
    verdict: at === reviewer.withheldAt ? (review?.positions[at]?.verdict ?? null) : null,
    isReviewPending: state === "pending",
    tournament,
    league,
  };
}

/**
 * @param {View} view
 * @returns {import("./board.js").BoardView}
 */
export function boardOf(view) {
  const { game, plies, at, discs, hint, review, punishment, reply, isYourTurn, isConnected, isBrowsing } = view;
  if (punishment) return { discs, you: game.you, legal: [], last: punishment.at(-1)?.square, scores: [] };
  const scores = review?.positions[at]?.scores ?? [];
  return {
    discs,
    you: game.you,
    legal: isYourTurn && isConnected && !isBrowsing ? Object.keys(game.legal) : [],
    last: plies[at - 1]?.square,
    hint: hint?.square,
    scores: view.verdict ? scores.filter(({ square }) => square === plies[at].square) : scores,
    played: review ? plies[at]?.square : undefined,
    reply: reply?.square,
    opening: game.opening,
  };
}
