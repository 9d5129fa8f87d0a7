// The messages of page.ftl, and the little markup that they and the server's sentences have.

import { join, make } from "./dom.js";

/** @typedef {Record<string, Node | string | number>} Values */

/** @type {Record<string, string>} */
let messages = {};

export async function loadWords() {
  const response = await fetch(new URL("words.json", import.meta.url));
  messages = await response.json();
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

/** @param {import("./protocol.js").Colour} colour */
export function colourName(colour) {
  return colour === "dark" ? t("page-dark") : t("page-light");
}
