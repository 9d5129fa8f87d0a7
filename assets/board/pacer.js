// Shows moves one at a time, slowly enough to follow, however they have come.

/** @import { Ply } from "./protocol.js" */

/**
 * @typedef {object} Pace
 * @property {number} pause In milliseconds, between two moves.
 * @property {number} longestQueue Any more moves than this are shown at once.
 */

/** @type {Pace} */
export const GAME_PACE = { pause: 480, longestQueue: 8 };
/** @type {Pace} For a line that is there to be learnt from. */
export const TEACHING_PACE = { pause: 900, longestQueue: Infinity };

const EXTRA_FOR_PASS = 420;

export class Pacer {
  /** @type {Ply[]} Those that have been shown. */
  plies;
  #target;
  #pace;
  #shownAt = performance.now();
  #timer = 0;
  #onChange;

  /**
   * @param {Ply[]} plies Those that are on show to begin with.
   * @param {Pace} pace
   * @param {(added: ?Ply) => void} onChange
   */
  constructor(plies, pace, onChange) {
    this.plies = this.#target = plies;
    this.#pace = pace;
    this.#onChange = onChange;
  }

  /** @returns {Ply | undefined} The move that waits to be shown. */
  get next() {
    return this.#target.at(this.plies.length);
  }

  /** @param {Ply[]} target If it does not go on from what has been shown, it takes its place at once. */
  follow(target) {
    this.#target = target;
    this.#advance();
  }

  /**
   * Shows the next move without waiting out the pause.
   * @param {Ply[]} [target]
   */
  hurry(target = this.#target) {
    this.#shownAt = -Infinity;
    this.follow(target);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #advance() {
    clearTimeout(this.#timer);
    const target = this.#target;
    const count = this.plies.length;
    const continues = this.plies.every((ply, index) => ply.square === target[index]?.square);
    if (!continues || target.length === count || target.length - count > this.#pace.longestQueue) {
      this.plies = target;
      return this.#onChange(null);
    }
    // Nobody is watching a hidden page, and its timers are slowed.
    const pause = document.hidden ? 0 : this.#pace.pause + (target[count - 1]?.forcesPass ? EXTRA_FOR_PASS : 0);
    const wait = this.#shownAt + pause - performance.now();
    // The server's copy of a guessed move also says whether it forces a pass.
    this.plies = target.slice(0, wait > 0 ? count : count + 1);
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#advance(), wait);
      return this.#onChange(null);
    }
    this.#shownAt = performance.now();
    this.#onChange(target[count]);
    if (this.next) this.#advance();
  }
}
