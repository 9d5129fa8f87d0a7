// The moves of a game that have been shown so far. They run ahead of the server's by the member's
// own move, and behind them while several that came together are shown one at a time.

import { GAME_PACE, Pacer } from "./pacer.js";
import { opposite } from "./position.js";

/** @import { Game, Ply, Square } from "./protocol.js" */

export class Playback {
  /** @type {?Ply} The member's move, until the server has answered. */
  #guess = null;
  #pacer;

  /**
   * @param {Game} game
   * @param {(added: ?Ply) => void} onChange
   */
  constructor(game, onChange) {
    this.game = game;
    this.#pacer = new Pacer(game.plies, GAME_PACE, onChange);
  }

  get plies() {
    return this.#pacer.plies;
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
    this.#pacer.follow(this.#target);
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
    this.#pacer.follow(this.#target);
  }

  /** Shows the next move without waiting out the pause. */
  hurry() {
    this.#pacer.hurry(this.#target);
  }

  stop() {
    this.#pacer.stop();
    this.#guess = null;
  }

  get #target() {
    return this.#guess ? [...this.game.plies, this.#guess] : this.game.plies;
  }
}
