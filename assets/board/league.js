// A league's games are open all at once, so its players go from one to the next by themselves.

/**
 * @typedef {object} League
 * @property {?string} next A game other than the open one in which it is the member's move.
 */

/**
 * Null unless the member has games in this league other than the open one.
 * @param {import("./client.js").Client} client
 * @param {?string} tournament
 * @returns {?League}
 */
export function leagueOf({ tournamentGames, wanted }, tournament) {
  const games = tournamentGames.filter((game) => game.isLeague && game.tournament === tournament);
  const at = games.findIndex(({ id }) => id === wanted);
  // Those after the open one come first, so that every game has its turn though one is skipped.
  const others = [...games.slice(at + 1), ...games.slice(0, Math.max(at, 0))];
  return others.length ? { next: others.find(({ isYourTurn }) => isYourTurn)?.id ?? null } : null;
}
