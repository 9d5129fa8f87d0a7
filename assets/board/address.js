// The address's fragment. An Activity must not touch its history, so it uses none of this.

/** @typedef {typeof KINDS[number]} Kind What an id is of. An invitation counts as its game. */

const KINDS = /** @type {const} */ (["game", "tournament", "study"]);

const fragment = () => new URLSearchParams(location.hash.slice(1));

/**
 * @param {?string} id
 * @param {Kind} [kind]
 */
function addressOf(id, kind = "game") {
  const screen = id ? `#${kind}=${encodeURIComponent(id).replaceAll("%2F", "/")}` : "";
  return location.pathname + location.search + screen;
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
  const kind = KINDS.find((name) => fragment().has(name)) ?? "game";
  const id = fragment().get(kind);
  // The server would take any other id for a faulty frame, and close the socket.
  const isNumber = id !== null && /^\d+$/.test(id) && BigInt(id) < 2n ** 63n;
  return [kind === "study" || isNumber ? id : null, kind];
}

/**
 * One screen takes the place of another, so that Back leads to the lobby. Only from studying does it
 * lead to a game: the one that was left for it.
 * @param {?string} id
 * @param {Kind} kind
 * @param {boolean} isCorrection The screen that is being left is not worth going back to.
 */
export function recordScreen(id, kind, isCorrection) {
  const [current, currentKind] = screenInAddress();
  if (id === current) return;
  const address = addressOf(id, kind);
  if (id && id === history.state?.leftGame) history.back();
  else if (kind === "study" && currentKind === "study") history.replaceState(history.state, "", address);
  else if (kind === "study") history.pushState({ leftGame: current }, "", address);
  else if (isCorrection || (id && current)) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
}
