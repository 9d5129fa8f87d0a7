// The address's fragment. An Activity must not touch its history, so it uses none of this.

const fragment = () => new URLSearchParams(location.hash.slice(1));

/** @param {?string} game */
function addressOf(game) {
  return location.pathname + location.search + (game ? `#${new URLSearchParams({ game })}` : "");
}

/** A sign-in link's secret, which leaves the address bar as it is read. */
export function takeLinkKey() {
  const key = fragment().get("key");
  if (key !== null) history.replaceState(null, "", addressOf(null));
  return key;
}

/** A watch link is safe to share, so it stays where a reload will find it. */
export function watchKey() {
  return fragment().get("watch");
}

export function gameInAddress() {
  return fragment().get("game");
}

/**
 * One game takes the place of another, so that Back always leads from a game to the lobby.
 * @param {?string} game
 * @param {boolean} isCorrection The screen that is being left is not worth going back to.
 */
export function recordScreen(game, isCorrection) {
  const current = gameInAddress();
  if (game === current) return;
  if (isCorrection || (game && current)) history.replaceState(null, "", addressOf(game));
  else history.pushState(null, "", addressOf(game));
}
