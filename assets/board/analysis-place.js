// A place on the analysis board, and the text that stands for it in an address. Every page loads this
// file; the rest of the analysis board is fetched when it is first wanted.

import { tabStorage } from "./storage.js";

/**
 * @typedef {object} Place
 * @property {string} line The main line: `LineText`, or in an address anything that can be imported.
 * @property {number} [moves] How many of its moves are played. By default, all.
 * @property {string} [variation] The moves that are played after those.
 */

/** @typedef {import("./protocol.js").ByColour<?string>} Names */

/**
 * The screen that shows a place. It is the page's own, and comes in no frame.
 * @typedef {{ type: "analysis", id: string, names?: Names }} AnalysisRequest
 */

/** @param {Place} place */
export function placeId({ line, moves, variation }) {
  const fields = new URLSearchParams({ analysis: line });
  if (moves !== undefined) fields.set("moves", String(moves));
  if (variation) fields.set("variation", variation);
  return fields.toString();
}

/**
 * @param {string} id Or a whole fragment, whose other fields are left out.
 * @returns {Place}
 */
export function readPlace(id) {
  const fields = new URLSearchParams(id);
  const moves = fields.get("moves") ?? "";
  return {
    line: fields.get("analysis") ?? "",
    moves: /^\d{1,3}$/.test(moves) ? Number(moves) : undefined,
    variation: fields.get("variation")?.toLowerCase().match(/^([a-h][1-8]){1,64}$/)?.[0],
  };
}

/** @returns {Place} Where the member left off in this tab, or else the start. */
export function latestPlace() {
  return tabStorage.get("analysis-place") ?? { line: "" };
}

/** @param {Place} place */
export function setLatestPlace(place) {
  tabStorage.set("analysis-place", place);
}

/** The next member to sign in here must not find them. */
export function forgetAnalyses() {
  for (const name of ["analysis-place", "analyses"]) tabStorage.set(name, null);
}
