// A few words across the board. They fade by themselves, and taps pass through them.

import { byId, make } from "./dom.js";

/**
 * @param {Node | string} text
 * @param {string} [style]
 */
export function flash(text, style) {
  const banner = make("span", { class: style }, text);
  banner.addEventListener("animationend", () => banner.remove());
  byId("flash").replaceChildren(banner);
}

export function clearFlash() {
  byId("flash").replaceChildren();
}
