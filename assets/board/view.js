// From the server's game and what the member has chosen to look at, what is to be drawn.

import { discsAfter } from "./position.js";

/** @import { League } from "./league.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Colour, Game, Outcome, Ply, Review, Square, Tournament } from "./protocol.js" */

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
 * @property {?Square} hint
 * @property {?Review} review
 * @property {boolean} isReviewPending
 * @property {?Tournament} tournament
 * @property {?League} league
 */

/**
 * What is known of the open game, and is dropped with it.
 * @typedef {object} Visit
 * @property {Playback} playback
 * @property {View} [view]
 * @property {number} [browsingAt]
 * @property {number} [seenTurn]
 * @property {{ turnId: number, square: Square }} [hint]
 * @property {Review} [review]
 * @property {"pending" | "shown"} [reviewState]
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
export function viewOf({ playback, browsingAt = Infinity, hint, review, reviewState }, surroundings) {
  const { isConnected, isSignedIn, tournament, league } = surroundings;
  const { game, plies, turn, isSettled, isGuessing } = playback;
  const at = Math.min(browsingAt, plies.length);
  const isBrowsing = at < plies.length;
  const isYourTurn = isSettled && game.you !== null && game.turn === game.you;
  return {
    game,
    plies,
    turn,
    outcome: isSettled ? game.outcome : null,
    at,
    discs: discsAfter(game.start, plies.slice(0, at)),
    isBrowsing,
    isGuessing,
    isYourTurn,
    isConnected,
    canFollowRematch: isSignedIn && game.rematch !== null,
    hint: isYourTurn && !isBrowsing && hint?.turnId === game.turnId ? hint.square : null,
    review: reviewState === "shown" && review ? review : null,
    isReviewPending: reviewState === "pending",
    tournament,
    league,
  };
}
