// The messages of page.ftl, and the little markup that they and the server's sentences have.

import { join, make, set } from "./dom.js";

/** @typedef {Record<string, Node | string | number>} Values */

/** @type {Record<string, string>} */
let messages = {};

export async function loadWords() {
  const response = await fetch(new URL(`words.${language()}.json`, import.meta.url));
  useWords(language(), await response.json());
}

/** The page begins in the browser's, and changes to the member's when they have signed in. */
export function language() {
  return document.documentElement.lang;
}

/**
 * Also rewrites the elements that name a message: as their text in `data-words`, as their label in
 * `data-label`, or as both label and tooltip in `data-tip`.
 * @param {string} tag
 * @param {Record<string, string>} words
 */
export function useWords(tag, words) {
  [document.documentElement.lang, messages] = [tag, words];
  for (const element of document.querySelectorAll("[data-words], [data-label], [data-tip]")) {
    const [text, label, tip] = ["words", "label", "tip"].map((kind) => element.getAttribute(`data-${kind}`));
    if (text) element.textContent = t(text);
    if (label) set(element, { "aria-label": t(label) });
    if (tip) set(element, { "aria-label": t(tip), title: t(tip) });
  }
}

/**
 * A message with neither markup nor variables.
 * @overload
 * @param {string} id
 * @returns {string}
 */
/**
 * A message with its markup and its variables.
 * @overload
 * @param {string} id
 * @param {Values} values
 * @returns {DocumentFragment}
 */
/**
 * @param {string} id
 * @param {Values} [values]
 */
export function t(id, values) {
  const text = messages[id] ?? id;
  return values ? sentence(text, values) : text;
}

/**
 * The values go in after the markup has been read, so a name is never taken for any.
 * @param {string} text
 * @param {Values} [values]
 */
export function sentence(text, values = {}) {
  const parts = text.split(/`([^`]+)`|\*\*(.+?)\*\*/).map((part, index) => {
    if (!part) return null;
    if (index % 3 === 0) return fill(part, values);
    return make(index % 3 === 1 ? "code" : "strong", {}, fill(part, values));
  });
  return join(...parts);
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  const parts = text.split(/\{\$([\w-]+)\}/).map((part, index) => {
    if (index % 2 === 0) return part;
    const value = values[part] ?? "";
    if (typeof value === "number") return String(value);
    return typeof value === "string" ? make("bdi", {}, value) : value;
  });
  return join(...parts);
}

/**
 * A sentence that another may follow. A full-width stop has its own space.
 * @param {Node | string} text
 */
export function spaced(text) {
  const whole = join(text);
  return join(whole, !/[。！？]$/.test(whole.textContent ?? "") && " ");
}

/** @param {import("./protocol.js").Colour} colour */
export function colourName(colour) {
  return colour === "dark" ? t("page-dark") : t("page-light");
}
