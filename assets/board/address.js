// The address's fragment. An Activity must not touch its history, so it uses none of this.

import { placeId, readPlace } from "./analysis-place.js";

/** @typedef {typeof KINDS[number]} Kind What an id is of. An invitation counts as its game. */

const KINDS = /** @type {const} */ (["game", "tournament", "study", "analysis"]);
/** Browsers allow only so many changes to the history, which a held key would use up. */
const BETWEEN_CHANGES = 150;

let changedAt = -Infinity;
let changeTimer = 0;

const fragment = () => new URLSearchParams(location.hash.slice(1));

/**
 * @param {?string} id
 * @param {Kind} [kind]
 */
function addressOf(id, kind = "game") {
  const screen = kind === "analysis" ? id : `${kind}=${encodeURIComponent(id ?? "").replaceAll("%2F", "/")}`;
  return location.pathname + location.search + (id ? `#${screen}` : "");
}

/** A sign-in link's secret, which leaves the address bar as it is read. A position that came with it stays. */
export function takeLinkKey() {
  const key = fragment().get("key");
  const [id, kind] = screenInAddress();
  if (key !== null) history.replaceState(null, "", addressOf(kind === "analysis" ? id : null, kind));
  return key;
}

/** A watch link is safe to share, so it stays where a reload will find it. */
export function watchKey() {
  return fragment().get("watch");
}

/** @returns {[?string, Kind]} */
export function screenInAddress() {
  const kind = KINDS.find((name) => fragment().has(name)) ?? "game";
  if (kind === "analysis") return [placeId(readPlace(location.hash.slice(1))), kind];
  const id = fragment().get(kind);
  // The server would take any other id for a faulty frame, and close the socket.
  const isNumber = id !== null && /^\d+$/.test(id) && BigInt(id) < 2n ** 63n;
  const isLink = id !== null && id.length <= 200;
  return [(kind === "study" ? isLink : isNumber) ? id : null, kind];
}

/**
 * One screen takes the place of another, so that Back leads to the lobby. Only from studying or analysis
 * does it lead to a game, the one that was left for it; and from a game that was played on, to its analysis.
 * @param {?string} id
 * @param {Kind} kind
 * @param {boolean} isCorrection The screen that is being left is not worth going back to.
 */
export function recordScreen(id, kind, isCorrection) {
  const [current, currentKind] = screenInAddress();
  clearTimeout(changeTimer);
  if (id === current) return;
  const isAside = kind === "study" || kind === "analysis";
  const address = addressOf(id, kind);
  if (id && id === history.state?.leftGame) history.back();
  else if (isAside && currentKind === kind) history.replaceState(history.state, "", address);
  else if (isAside) history.pushState({ leftGame: current }, "", address);
  else if (isCorrection || (id && current && currentKind !== "analysis")) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
}

/**
 * Keeps the address up with the analysis board, for a reload or for copying.
 * @param {string} id
 */
export function recordPlace(id) {
  clearTimeout(changeTimer);
  const wait = changedAt + BETWEEN_CHANGES - performance.now();
  if (wait > 0) {
    changeTimer = setTimeout(() => recordPlace(id), wait);
  } else if (screenInAddress()[1] === "analysis") {
    changedAt = performance.now();
    history.replaceState(history.state, "", addressOf(id, "analysis"));
  }
}
