// Which screen is on show, and the ways of telling the member something on any of them.

import { closeDialog } from "./dialog.js";
import { byId, make, update } from "./dom.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */

const SCREENS = /** @type {const} */ (["notice", "lobby", "invitation", "tournament", "game", "study", "analysis"]);
const TOAST_TIME = 5000;
const ANNOUNCEMENTS_KEPT = 6;

let toastTimer = 0;

/** @param {typeof SCREENS[number]} name */
export function showScreen(name) {
  if (document.body.dataset.screen === name) return;
  closeDialog();
  document.body.dataset.screen = name;
  for (const screen of SCREENS) byId(screen).hidden = screen !== name;
  // What had the focus has just been hidden.
  byId(name).focus({ preventScroll: true });
  byId(name).scrollTop = 0;
}

/** @param {Child} [state] */
export function setTitle(state) {
  document.title = state ? (t("page-title-with", { state }).textContent ?? "") : t("page-title");
}

/**
 * A screen with nothing on it but a message.
 * @param {{ title: string, text?: Child, action?: Child, isWaiting?: boolean }} notice
 */
export function showNotice({ title, text, action, isWaiting = false }) {
  update(byId("notice-title"), title);
  update(byId("notice-text"), text);
  byId("notice-actions").replaceChildren(action || "");
  byId("notice").classList.toggle("settled", !isWaiting);
  showScreen("notice");
  setTitle();
  if (!isWaiting) announce(title, " ", byId("notice-text").textContent);
}

/**
 * A line along the top, for an answer that is slow to come.
 * @param {boolean} isWaiting
 */
export function showWaiting(isWaiting) {
  document.body.classList.toggle("waiting", isWaiting);
}

/**
 * Says why something did not happen. It goes by itself, and taps pass through it.
 * @param {Node | string} text
 */
export function toast(text) {
  byId("toast").replaceChildren(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, TOAST_TIME);
}

export function clearToast() {
  byId("toast").replaceChildren();
}

/**
 * Each is a line of its own, so that one that follows quickly does not cut off the one before.
 * @param {...Child} text
 */
export function announce(...text) {
  const log = byId("announcements");
  log.append(make("p", {}, make("span", {}, ...text).textContent));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}
