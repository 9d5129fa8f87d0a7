// A finished game's review, and which part of it is on show.

import { Pacer, TEACHING_PACE } from "./pacer.js";

/** @import { Ply, Review } from "./protocol.js" */

export class Reviewer {
  /** @type {"closed" | "pending" | "summary" | "moves"} */
  state = "closed";
  /**
   * The mistake that the reader was led to. Its better move is kept back, for them to find.
   * @type {?number}
   */
  withheldAt = null;
  /** @type {?Review} */
  #review;
  /** @type {?Pacer} */
  #punishment = null;
  #fetch;
  #onChange;

  /**
   * @param {() => Promise<Review | undefined>} fetch
   * @param {(added: ?Ply) => void} onChange For what changes after a call has returned.
   * @param {Review} [review] If it has been fetched before.
   */
  constructor(fetch, onChange, review) {
    this.#fetch = fetch;
    this.#onChange = onChange;
    this.#review = review ?? null;
  }

  /** Null unless it is on show. */
  get review() {
    return this.state === "summary" || this.state === "moves" ? this.#review : null;
  }

  /** The moves that have been shown of a punishment that is being played out. */
  get punishment() {
    return this.#punishment?.plies ?? null;
  }

  /** It stays closed if the server refuses. */
  async open() {
    if (!this.#review) {
      this.state = "pending";
      this.#onChange(null);
      this.#review = (await this.#fetch()) ?? null;
    }
    this.turnTo(this.#review ? "summary" : "closed");
  }

  /** @param {"closed" | "summary" | "moves"} state */
  turnTo(state) {
    this.#punishment?.stop();
    this.#punishment = null;
    this.state = state;
  }

  /** @param {number} at The position in which the mistake was made. */
  playPunishment(at) {
    this.turnTo("moves");
    this.#punishment = new Pacer([], TEACHING_PACE, this.#onChange);
    this.#punishment.hurry(this.#review?.positions[at].punishment ?? []);
  }
}
