// The grid of squares: what is on them, how they turn over, and choosing one by pointer or by key.
// There is one, which moves to the screen that needs it, so that no square is ever on the page twice.

import { byId, make, set, update } from "./dom.js";
import { clearFlash } from "./flash.js";
import { FILES, RANKS, opposite, placeOf } from "./position.js";
import { colourName, t } from "./words.js";

/** @import { Colour, Ply, Score, Square } from "./protocol.js" */

/**
 * @typedef {object} BoardView
 * @property {import("./position.js").Discs} discs
 * @property {Square[]} legal
 * @property {?Colour} you
 * @property {Square} [last]
 * @property {Square} [hint]
 * @property {Score[]} scores
 * @property {Square} [played] The move that was chosen among those scores.
 * @property {Square} [reply] The one that punishes it.
 * @property {?string} [opening] Its name, for the lower edge of the frame.
 */

const FLIP_TIME = 300;
/** How long the ripple takes to travel one square. */
const RIPPLE_STEP = 45;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Record<string, [number, number]>} Columns and rows to move by. */
const MOVES = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

export class Board {
  #grid = byId("board");
  /** @type {Record<Square, { cell: HTMLElement, disc: HTMLElement, score: HTMLElement }>} */
  #squares = {};
  #tabStop = "d4";
  /** @type {(square: Square) => void} */
  #onChoose = () => {};

  constructor() {
    const row = (/** @type {string} */ rank) => FILES.map((file) => this.#makeSquare(file + rank));
    this.#grid.append(...RANKS.map((rank) => make("div", { role: "row" }, ...row(rank))));
    this.#grid.before(makeLabels("files", FILES), makeLabels("ranks", RANKS));
    this.#moveTabStop(this.#tabStop);
  }

  /**
   * @param {HTMLElement} parent
   * @param {(square: Square) => void} onChoose
   */
  moveTo(parent, onChoose) {
    this.#onChoose = onChoose;
    if (byId("frame").parentElement !== parent) parent.prepend(byId("frame"));
  }

  /** @param {BoardView} view */
  draw(view) {
    set(this.#grid, { "data-you": view.you });
    update(byId("opening"), view.opening);
    for (const [square, { cell, score }] of Object.entries(this.#squares)) {
      const disc = view.discs.get(square);
      const scored = view.scores.find((entry) => entry.square === square);
      const marks = {
        "data-legal": view.legal.includes(square),
        "data-last": square === view.last,
        "data-hint": square === view.hint,
        "data-best": scored?.isBest,
        "data-played": square === view.played,
        "data-reply": square === view.reply,
      };
      const label = [
        square,
        disc ? colourName(disc) : t("page-square-empty"),
        marks["data-legal"] && t("page-square-legal"),
        marks["data-last"] && t("page-square-last"),
        marks["data-hint"] && t("page-square-hint"),
        scored && t("page-square-score", { score: scored.text }).textContent,
        marks["data-best"] && t("page-square-best"),
        marks["data-played"] && t("page-square-played"),
        marks["data-reply"] && t("page-square-reply"),
      ];
      if (cell.dataset.disc !== (disc ?? "none")) this.#stopAnimating(square);
      set(cell, {
        ...marks,
        "data-disc": disc ?? "none",
        "aria-label": label.filter(Boolean).join(t("page-list-separator")),
      });
      score.textContent = scored?.text ?? "";
    }
  }

  /** A closed screen leaves no square claiming that it can be played. */
  clear() {
    this.draw({ discs: new Map(), legal: [], you: null, scores: [] });
    clearFlash();
  }

  /**
   * Shows how the position that has just been drawn came about. It is only for the eye: the
   * squares are already right, and can be played on meanwhile.
   * @param {Ply} ply
   */
  animate({ colour, square, flips }) {
    if (reducedMotion.matches) return;
    const drop = { offset: 0, transform: "scale(1.3)", opacity: 0.4 };
    this.#squares[square].disc.animate([drop], { duration: 130, easing: "ease-out" });
    const origin = placeOf(square);
    const [before, after] = [`var(--${opposite(colour)})`, `var(--${colour})`];
    for (const flipped of flips) {
      const { column, row } = placeOf(flipped);
      const [across, down] = [column - origin.column, row - origin.row];
      // Each disc rolls away from the new one, and changes colour while it is edge on.
      const turn = (/** @type {number} */ angle, /** @type {number} */ scale) =>
        `perspective(12em) scale(${scale}) rotate3d(${-down}, ${across}, 0, ${angle}deg)`;
      const keyframes = [
        { transform: turn(0, 1), backgroundColor: before, easing: "ease-in" },
        { transform: turn(90, 1.15), backgroundColor: before, offset: 0.5 },
        { transform: turn(-90, 1.15), backgroundColor: after, offset: 0.5, easing: "ease-out" },
        { transform: turn(0, 1), backgroundColor: after },
      ];
      const delay = RIPPLE_STEP * Math.max(Math.abs(across), Math.abs(down));
      this.#squares[flipped].disc.animate(keyframes, { duration: FLIP_TIME, delay, fill: "backwards" });
    }
  }

  /**
   * A wave through the winner's discs, once the last move has settled.
   * @param {Colour} winner
   */
  celebrate(winner) {
    if (reducedMotion.matches) return;
    for (const [square, { cell, disc }] of Object.entries(this.#squares)) {
      if (cell.dataset.disc !== winner) continue;
      const { column, row } = placeOf(square);
      const delay = 2 * FLIP_TIME + RIPPLE_STEP * (column + row);
      disc.animate({ scale: [1, 1.2, 1] }, { duration: FLIP_TIME, delay, easing: "ease-in-out" });
    }
  }

  /** Answers a tap on a square that cannot be played. */
  pointOutMoves() {
    if (reducedMotion.matches) return;
    for (const cell of this.#grid.querySelectorAll("[data-legal]")) {
      cell.animate({ scale: [1, 1.5, 1] }, { duration: FLIP_TIME, easing: "ease-in-out", pseudoElement: "::before" });
    }
  }

  /** @param {Square} [square] By default, the one that last had the focus. */
  focus(square = this.#tabStop) {
    this.#squares[square].cell.focus({ preventScroll: true });
  }

  /** @param {Square} square */
  #makeSquare(square) {
    const disc = make("span", { class: "disc" });
    const score = make("span", { class: "score", "aria-hidden": "true" });
    const cell = make("div", { role: "gridcell", tabindex: -1, "data-square": square }, disc, score);
    cell.addEventListener("click", () => this.#onChoose(square));
    cell.addEventListener("focus", () => this.#moveTabStop(square));
    cell.addEventListener("keydown", (event) => this.#press(square, event));
    this.#squares[square] = { cell, disc, score };
    return cell;
  }

  /**
   * @param {Square} square
   * @param {KeyboardEvent} event
   */
  #press(square, event) {
    if (event.altKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#onChoose(square);
    } else if (event.key in MOVES) {
      const { column, row } = placeOf(square);
      const [across, down] = MOVES[event.key];
      const onBoard = (/** @type {number} */ index) => Math.min(Math.max(index, 0), 7);
      this.focus(FILES[onBoard(column + across)] + RANKS[onBoard(row + down)]);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Square} square */
  #moveTabStop(square) {
    this.#squares[this.#tabStop].cell.tabIndex = -1;
    this.#squares[square].cell.tabIndex = 0;
    this.#tabStop = square;
  }

  /** @param {Square} square */
  #stopAnimating(square) {
    for (const animation of this.#squares[square].disc.getAnimations()) animation.cancel();
  }
}

/**
 * @param {string} edge
 * @param {string[]} labels
 */
function makeLabels(edge, labels) {
  return make("div", { class: edge, "aria-hidden": "true" }, ...labels.map((label) => make("span", {}, label)));
}
