// The address's fragment. An Activity must not touch its history, so it uses none of this.

/** @typedef {"game" | "tournament"} Kind What an id is of. An invitation counts as its game. */

const fragment = () => new URLSearchParams(location.hash.slice(1));

/**
 * @param {?string} id
 * @param {Kind} [kind]
 */
function addressOf(id, kind = "game") {
  return location.pathname + location.search + (id ? `#${new URLSearchParams({ [kind]: id })}` : "");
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

/** @returns {[?string, Kind]} */
export function screenInAddress() {
  const kind = fragment().has("tournament") ? "tournament" : "game";
  return [fragment().get(kind), kind];
}

/**
 * One game or tournament takes the place of another, so that Back always leads to the lobby.
 * @param {?string} id
 * @param {Kind} kind
 * @param {boolean} isCorrection The screen that is being left is not worth going back to.
 */
export function recordScreen(id, kind, isCorrection) {
  const [current] = screenInAddress();
  if (id === current) return;
  if (isCorrection || (id && current)) history.replaceState(null, "", addressOf(id, kind));
  else history.pushState(null, "", addressOf(id, kind));
}
