// Positions, as the server's lists of flips make them. Nothing here knows why a disc flips.

/** @import { ByColour, Colour, Ply, Square } from "./protocol.js" */
/** @typedef {Map<Square, Colour>} Discs */

export const FILES = [..."abcdefgh"];
export const RANKS = [..."12345678"];
export const COLOURS = /** @type {const} */ (["dark", "light"]);
/** @type {ByColour<Square[]>} */
export const START = { dark: ["d5", "e4"], light: ["d4", "e5"] };

const MARKS = { dark: "X", light: "O", none: "-" };

/**
 * @param {Colour} colour
 * @returns {Colour}
 */
export function opposite(colour) {
  return colour === "dark" ? "light" : "dark";
}

/** @param {Square} square */
export function placeOf(square) {
  return { column: FILES.indexOf(square[0]), row: RANKS.indexOf(square[1]) };
}

/**
 * @param {ByColour<Square[]>} start
 * @param {Ply[]} plies
 * @returns {Discs}
 */
export function discsAfter(start, plies) {
  const discs = new Map();
  for (const colour of COLOURS) for (const square of start[colour]) discs.set(square, colour);
  for (const ply of plies) for (const square of [ply.square, ...ply.flips]) discs.set(square, ply.colour);
  return discs;
}

/**
 * The 64 squares row by row, a space, and the side to move.
 * @param {Discs} discs
 * @param {Colour} turn
 */
export function boardString(discs, turn) {
  const squares = RANKS.flatMap((rank) => FILES.map((file) => MARKS[discs.get(file + rank) ?? "none"]));
  return `${squares.join("")} ${MARKS[turn]}`;
}

/**
 * @param {{ start: ByColour<Square[]>, plies: Ply[] }} game It has at least one move.
 * @returns {import("./protocol.js").LineText}
 */
export function lineText({ start, plies }) {
  const [discs, turn] = [discsAfter(start, []), plies[0].colour];
  const isUsual = turn === "dark" && isSamePosition(discs, discsAfter(START, []));
  return (isUsual ? "" : `${boardString(discs, turn)} `) + plies.map(({ square }) => square).join("");
}

/**
 * @param {Discs} one
 * @param {Discs} other
 */
export function isSamePosition(one, other) {
  return one.size === other.size && [...one].every(([square, colour]) => other.get(square) === colour);
}

/**
 * @param {Discs} discs
 * @returns {ByColour<number>}
 */
export function countDiscs(discs) {
  const dark = [...discs.values()].filter((colour) => colour === "dark").length;
  return { dark, light: discs.size - dark };
}
