// The place in a review that the member has left in order to study.

import { tabStorage } from "./storage.js";

/**
 * @typedef {object} Bookmark
 * @property {string} game
 * @property {number} at
 * @property {import("./protocol.js").Review} [review] After a reload it must be asked for again.
 */

/** @type {?Bookmark} */
let current = tabStorage.get("bookmark");

export function bookmark() {
  return current;
}

/** @param {?Bookmark} place */
export function setBookmark(place) {
  current = place;
  tabStorage.set("bookmark", place && { game: place.game, at: place.at });
}
