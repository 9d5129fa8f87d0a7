// The moves that have been shown so far. They run ahead of the server's by the member's own move,
// and behind them while several that came together are shown one at a time.

import { opposite } from "./position.js";

/** @import { Game, Ply, Square } from "./protocol.js" */

const PAUSE = 480;
const PAUSE_FOR_PASS = 900;
/** Any more than this are not worth sitting through. */
const LONGEST_QUEUE = 8;

export class Playback {
  /** @type {Ply[]} */
  plies;
  /** @type {?Ply} The member's move, until the server has answered. */
  #guess = null;
  #shownAt = -Infinity;
  #timer = 0;
  #onChange;

  /**
   * @param {Game} game
   * @param {(added: ?Ply) => void} onChange
   */
  constructor(game, onChange) {
    this.game = game;
    this.plies = game.plies;
    this.#onChange = onChange;
  }

  get isGuessing() {
    return this.#guess !== null;
  }

  /** Whether the true position is the one on show. */
  get isSettled() {
    return !this.#guess && this.plies.length === this.game.plies.length;
  }

  /** Whose turn it is after the moves that have been shown. */
  get turn() {
    if (this.#guess) return opposite(this.#guess.colour);
    return this.game.plies.at(this.plies.length)?.colour ?? this.game.turn;
  }

  /** @param {Game} game */
  receive(game) {
    if (game.turnId !== this.game.turnId || game.outcome) this.#guess = null;
    this.game = game;
    this.#advance();
  }

  /**
   * Shows a legal move of the member's at once.
   * @param {Square} square
   * @param {Promise<unknown>} answer From then on, only the server's word counts.
   */
  async guess(square, answer) {
    const { you, legal } = this.game;
    if (!you) return;
    const guess = (this.#guess = { colour: you, square, flips: legal[square], forcesPass: false });
    this.hurry();
    await answer;
    if (this.#guess !== guess) return;
    this.#guess = null;
    this.#advance();
  }

  /** Shows the next move without waiting out the pause. */
  hurry() {
    this.#shownAt = -Infinity;
    this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#guess = null;
  }

  #advance() {
    clearTimeout(this.#timer);
    const target = this.#guess ? [...this.game.plies, this.#guess] : this.game.plies;
    const count = this.plies.length;
    const continues = this.plies.every((ply, index) => ply.square === target[index]?.square);
    if (!continues || target.length === count || target.length - count > LONGEST_QUEUE) {
      this.plies = target;
      return this.#onChange(null);
    }
    // Nobody is watching a hidden page, and its timers are slowed.
    const pause = document.hidden ? 0 : target[count - 1]?.forcesPass ? PAUSE_FOR_PASS : PAUSE;
    const wait = this.#shownAt + pause - performance.now();
    // The server's copy of a guessed move also says whether it forces a pass.
    this.plies = target.slice(0, wait > 0 ? count : count + 1);
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#advance(), wait);
      return this.#onChange(null);
    }
    this.#shownAt = performance.now();
    this.#onChange(target[count]);
    if (this.plies.length < target.length) this.#advance();
  }
}
