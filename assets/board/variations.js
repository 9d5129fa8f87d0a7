// A game and the variations that have been tried in it, as a tree of moves.

import { tabStorage } from "./storage.js";

/** @import { Names, Place } from "./analysis-place.js" */
/** @import { ByColour, LineText, Ply, Sentence, Square } from "./protocol.js" */

/**
 * A position, and the moves that have been tried in it. The first of them carries its line on.
 * @typedef {{ plies: Ply[], parent: ?Step, children: Step[] }} Step
 */

/**
 * @typedef {object} Heading
 * @property {string} prefix See `Analysis`.
 * @property {ByColour<Square[]>} start
 * @property {?number} gameLength Null if there is no game, and the main line grows as the member plays.
 * @property {Names} [names]
 * @property {Sentence[]} [notes]
 */

/** @typedef {{ ply: Ply, children: StoredMove[] }} StoredMove */
/** @typedef {{ line: LineText, heading: Heading, moves: StoredMove[] }} StoredTree */

const TREES_KEPT = 8;

/** @param {Ply[]} plies */
export const squaresOf = (plies) => plies.map(({ square }) => square).join("");

/** @returns {StoredTree[]} The newest comes first. */
const storedTrees = () => tabStorage.get("analyses") ?? [];

export class Variations {
  /** @type {Step} */
  root = { plies: [], parent: null, children: [] };
  /** @type {?LineText} The main line as it was last stored. */
  #storedAs = null;

  /** @param {Heading} heading */
  constructor(heading) {
    this.heading = heading;
  }

  /**
   * The tree that this tab has kept for a main line, if any.
   * @param {LineText} line
   */
  static restore(line) {
    const stored = storedTrees().find((tree) => tree.line === line);
    if (!stored) return null;
    const tree = new Variations(stored.heading);
    /** @type {(from: Step, moves: StoredMove[]) => void} */
    const grow = (from, moves) => moves.forEach(({ ply, children }) => grow(tree.add(from, [ply]), children));
    grow(tree.root, stored.moves);
    tree.#storedAs = line;
    return tree;
  }

  store() {
    const line = this.lineOf(this.mainEnd);
    /** @type {(step: Step) => StoredMove[]} */
    const movesOf = ({ children, plies }) =>
      children.map((child) => ({ ply: child.plies[plies.length], children: movesOf(child) }));
    const others = storedTrees().filter((tree) => tree.line !== line && tree.line !== this.#storedAs);
    const own = { line, heading: this.heading, moves: movesOf(this.root) };
    tabStorage.set("analyses", [own, ...others].slice(0, TREES_KEPT));
    this.#storedAs = line;
  }

  /**
   * Adds those of the moves that are new, and returns the position after them all.
   * @param {Step} from
   * @param {Ply[]} plies
   */
  add(from, plies) {
    let step = from;
    for (const ply of plies) {
      let child = step.children.find((it) => it.plies.at(-1)?.square === ply.square);
      if (!child) step.children.push((child = { plies: [...step.plies, ply], parent: step, children: [] }));
      step = child;
    }
    return step;
  }

  /** @param {Step} step It goes with all that follows it. */
  remove(step) {
    if (step.parent) step.parent.children = step.parent.children.filter((child) => child !== step);
  }

  /**
   * The game's own moves stay.
   * @param {Step} step
   */
  canRemove(step) {
    return step.parent !== null && (this.heading.gameLength === null || this.departure(step) !== step);
  }

  /**
   * The move that carries a line on. One that was tried after the game's last move begins a variation.
   * @param {Step} step
   * @returns {Step | undefined}
   */
  next(step) {
    const isEndOfGame = step.plies.length === this.heading.gameLength && this.departure(step) === step;
    return isEndOfGame ? undefined : step.children[0];
  }

  /**
   * So many moves along a line, or as far as it goes.
   * @param {Step} from
   * @param {number} moves Forwards, or if negative, back.
   */
  walk(from, moves) {
    let step = from;
    for (let left = Math.abs(moves); left > 0; left--) {
      const further = moves < 0 ? step.parent : this.next(step);
      if (!further) break;
      step = further;
    }
    return step;
  }

  get mainEnd() {
    return this.walk(this.root, Infinity);
  }

  /**
   * The last position of the main line on the way to this one.
   * @param {Step} step
   */
  departure({ plies }) {
    let main = this.root;
    for (const { square } of plies.slice(0, this.heading.gameLength ?? Infinity)) {
      if (main.children[0]?.plies.at(-1)?.square !== square) break;
      main = main.children[0];
    }
    return main;
  }

  /** @param {Step} step */
  lineOf(step) {
    return this.heading.prefix + squaresOf(step.plies);
  }

  /**
   * @param {Step} step
   * @returns {Place}
   */
  placeOf(step) {
    const [end, moves] = [this.mainEnd, this.departure(step).plies.length];
    const line = this.lineOf(end);
    return step === end ? { line } : { line, moves, variation: squaresOf(step.plies.slice(moves)) };
  }
}

/**
 * @param {Step} step
 * @returns {number} Its own move, and all that follow it in any line.
 */
export function countMoves({ children }) {
  return children.reduce((sum, child) => sum + countMoves(child), 1);
}

/**
 * @param {?Step} step
 * @param {Step} ancestor
 * @returns {boolean}
 */
export function isWithin(step, ancestor) {
  return step !== null && (step === ancestor || isWithin(step.parent, ancestor));
}
