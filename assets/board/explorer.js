// Where the member is among the variations. A position is shown at once, and stays only if the server allows it.

import { Variations, isWithin, squaresOf } from "./variations.js";

/** @import { Names, Place } from "./analysis-place.js" */
/** @import { Answer, Connection } from "./connection.js" */
/** @import { Analysis, Evaluation, LineText, Ply, Sentence } from "./protocol.js" */
/** @import { Step } from "./variations.js" */

/**
 * What is known of a line besides its moves. A line with moves is a game, whose moves can't be deleted, unless
 * `isGame` is false.
 * @typedef {{ names?: Names, notes?: Sentence[], isGame?: boolean }} Details
 */

/**
 * @typedef {object} Listener
 * @property {(added: ?Ply) => void} moved Another position is on show, perhaps by one move forward.
 * @property {() => void} allowed The server has answered for the position on show.
 * @property {(reason: Sentence) => void} refused By now the position before it is on show, or none.
 */

const ANALYSES_KEPT = 500;
/** The server allows a member ten positions a second, which a held key would exceed. */
const BETWEEN_REQUESTS = 125;

export class Explorer {
  /** @type {?{ tree: Variations, step: Step }} */
  shown = null;
  /** Whether the server has allowed the position since it was last come to. */
  isAllowed = false;
  /** @type {?Step} Where a refusal leads back to. */
  #lastAllowed = null;
  /** @type {Map<LineText, Analysis>} */
  #analyses = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #askedAt = -Infinity;
  /** It rises with each position that is wanted, so that an answer about an earlier one is dropped. */
  #wish = 0;
  #connection;
  #listener;

  /**
   * @param {Connection} connection
   * @param {Listener} listener
   */
  constructor(connection, listener) {
    this.#connection = connection;
    this.#listener = listener;
  }

  get line() {
    return this.shown && this.shown.tree.lineOf(this.shown.step);
  }

  /** Of the position on show, from now or from an earlier visit. */
  get analysis() {
    return (this.line !== null && this.#analyses.get(this.line)) || null;
  }

  /**
   * What was on show stays until the place has been allowed.
   * @param {Place} place Its line must be `LineText`.
   * @param {Details} details
   * @returns {Promise<?Answer>} Null if the connection is down, or the member has gone elsewhere.
   */
  async open({ line, moves = Infinity, variation = "" }, { names, notes, isGame = true }) {
    const wish = ++this.#wish;
    let tree = Variations.restore(line);
    /** @type {?Answer} */
    let answer = null;
    if (!tree) {
      answer = await this.#analyse(line, wish);
      // A game may end in a guarded position, though the one that is wanted is allowed.
      const cut = line.replace(/([a-h][1-8])+$/, (squares) => squares.slice(0, 2 * moves));
      if (answer?.type === "refused" && cut !== line) answer = await this.#analyse(cut, wish);
      if (answer?.type !== "done" || !answer.analysis) return answer;
      const { prefix, start, plies } = answer.analysis;
      tree = Variations.restore(prefix + squaresOf(plies));
      tree ??= new Variations({ prefix, start, gameLength: (isGame && plies.length) || null });
      tree.add(tree.root, plies);
    }
    const from = tree.walk(tree.root, moves);
    const isAnswered = answer !== null && from === tree.mainEnd && !variation;
    if (!isAnswered) answer = await this.#analyse(tree.lineOf(from) + variation, wish);
    if (answer?.type !== "done" || !answer.analysis) return answer;
    Object.assign(tree.heading, names && { names }, notes && { notes });
    this.shown = { tree, step: tree.add(tree.root, answer.analysis.plies) };
    this.#allow(answer.analysis);
    return answer;
  }

  close() {
    this.#wish++;
    this.shown = this.#lastAllowed = null;
    this.isAllowed = false;
    this.#analyses.clear();
  }

  /** @param {Step} step */
  goTo(step) {
    if (step !== this.shown?.step) this.#show(step);
  }

  /** @param {Ply[]} plies From the position on show. */
  play(plies) {
    if (!this.shown) return;
    const { tree, step: from } = this.shown;
    /** @type {Step | undefined} */
    let firstNew;
    let step = from;
    for (const ply of plies) {
      const [parent, known] = [step, step.children.length];
      step = tree.add(parent, [ply]);
      if (parent.children.length > known) firstNew ??= step;
    }
    this.#show(step, firstNew);
  }

  /** @param {Step} step */
  remove(step) {
    if (!this.shown || !step.parent) return;
    this.shown.tree.remove(step);
    if (isWithin(this.#lastAllowed, step)) this.#lastAllowed = step.parent;
    this.#show(isWithin(this.shown.step, step) ? step.parent : this.shown.step);
  }

  /**
   * @param {LineText} line
   * @param {Evaluation} evaluation
   */
  improve(line, evaluation) {
    const analysis = this.#analyses.get(line);
    if (analysis) analysis.evaluation = evaluation;
  }

  /**
   * Asks about the position on show, even if it is known: what is allowed changes as games begin.
   * @param {Step} [firstNew] The moves from there on are taken out again if it is refused.
   */
  async check(firstNew) {
    if (!this.shown) return;
    const { tree, step } = this.shown;
    this.isAllowed = false;
    const answer = await this.#analyse(tree.lineOf(step), ++this.#wish);
    if (answer?.type === "done" && answer.analysis) this.#allow(answer.analysis);
    if (answer?.type !== "refused") return;
    // Scores from earlier visits would show at every step, until that step was refused too.
    this.#analyses.clear();
    if (firstNew) tree.remove(firstNew);
    if (this.#lastAllowed && this.#lastAllowed !== step) this.#show(this.#lastAllowed);
    else this.close();
    this.#listener.refused(answer.text);
  }

  /**
   * @param {Step} step
   * @param {Step} [firstNew]
   */
  #show(step, firstNew) {
    if (!this.shown) return;
    const added = step.parent === this.shown.step ? step.plies.at(-1) : null;
    this.shown.step = step;
    this.check(firstNew);
    this.#listener.moved(added ?? null);
  }

  /** @param {Analysis} analysis Of the position on show. */
  #allow(analysis) {
    const line = this.line ?? "";
    this.#analyses.delete(line);
    this.#analyses.set(line, analysis);
    if (this.#analyses.size > ANALYSES_KEPT) this.#analyses.delete(this.#analyses.keys().next().value ?? "");
    this.isAllowed = true;
    this.#lastAllowed = this.shown?.step ?? null;
    this.#listener.allowed();
  }

  /**
   * One at a time, and not at all for a position that has been left before its turn comes.
   * @param {LineText} line
   * @param {number} wish
   */
  async #analyse(line, wish) {
    const ask = async () => {
      const wait = this.#askedAt + BETWEEN_REQUESTS - performance.now();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      if (wish !== this.#wish) return null;
      this.#askedAt = performance.now();
      return this.#connection.request({ type: "analyse", line });
    };
    const asked = this.#queue.then(ask);
    this.#queue = asked;
    const answer = await asked;
    return wish === this.#wish ? answer : null;
  }
}
