// Something that waits for the member elsewhere. It shows in the top bar, clear of the board.

import { byId, make, set, update } from "./dom.js";
import { announce } from "./screens.js";
import { playSound } from "./sound.js";

/**
 * @typedef {object} Banner
 * @property {string} id Of the challenge or the game, each of which is announced once.
 * @property {Node | string} headline
 * @property {string} detail
 * @property {import("./dom.js").Child[]} buttons
 * @property {boolean} [isUrgent] Then even the smallest window shows it.
 */

/** @type {Set<string>} */
const announced = new Set();

/** @param {?Banner} banner */
export function showBanner(banner) {
  set(byId("banner"), { hidden: !banner, "data-urgent": banner?.isUrgent });
  document.body.classList.toggle("has-banner", banner !== null);
  if (!banner) return update(byId("banner"));
  const { id, headline, detail, buttons } = banner;
  const parts = [make("strong", {}, headline), " ", make("small", { title: detail }, detail)];
  const text = make("p", { id: "banner-text" }, ...parts);
  update(byId("banner"), text, ...buttons);
  if (announced.has(id)) return;
  announced.add(id);
  announce(text.textContent);
  playSound("notice");
}
