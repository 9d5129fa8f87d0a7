// The engine's longer work on the position on show: deepening its scores, or solving it. One request at a time.

import { announce, toast } from "./screens.js";
import { sentence } from "./words.js";

/** @import { Connection } from "./connection.js" */
/** @import { Explorer } from "./explorer.js" */
/** @import { LineText, SolveProgress } from "./protocol.js" */

/** @typedef {{ line: LineText, isSent: boolean, isStopped: boolean, progress: ?SolveProgress }} Solve */

/** A position that is only stepped through is not searched. */
const PAUSE = 300;
/** How long deepening waits after a refusal, or after another search of the member's has taken its place. */
const REST = 15_000;

export class Searcher {
  /** @type {?Solve} */
  solving = null;
  /** @type {?LineText} The position whose scores are to be deepened. */
  #line = null;
  /** @type {?Promise<unknown>} The request that is under way. */
  #request = null;
  #timer = 0;
  #restsUntil = 0;
  #hasToldOfRefusal = false;
  #connection;
  #explorer;
  #onChange;

  /**
   * @param {Connection} connection
   * @param {Explorer} explorer
   * @param {() => void} onChange
   */
  constructor(connection, explorer, onChange) {
    this.#connection = connection;
    this.#explorer = explorer;
    this.#onChange = onChange;
    document.addEventListener("visibilitychange", () => this.#schedule());
  }

  /** Whether better scores are on their way. */
  get isDeepening() {
    return this.#wantsDeeper && performance.now() >= this.#restsUntil;
  }

  get #wantsDeeper() {
    const canDeepen = this.#line !== null && !!this.#explorer.analysis?.evaluation.canDeepen;
    return canDeepen && !this.solving && !document.hidden && this.#connection.isUp;
  }

  /** @param {boolean} isWanted Whether the explorer's position is on the board. */
  follow(isWanted) {
    const { line, isAllowed } = this.#explorer;
    if (!isWanted || line !== this.solving?.line) this.stopSolving();
    this.#line = isWanted && isAllowed ? line : null;
    this.#schedule();
  }

  async solve() {
    const { line } = this.#explorer;
    if (line === null || this.solving) return;
    /** @type {Solve} */
    const solve = (this.solving = { line, isSent: false, isStopped: false, progress: null });
    this.#onChange();
    // This ends a deepening too, which could otherwise keep the member waiting.
    if (this.#request) this.#connection.request({ type: "stopSolving" });
    await this.#request;
    solve.isSent = !solve.isStopped;
    const answer = solve.isSent ? await this.#search("solve", line) : null;
    if (this.solving === solve) this.solving = null;
    if (answer?.type === "refused" && !solve.isStopped) toast(sentence(answer.text));
    if (answer?.type === "done" && answer.evaluation && !solve.isStopped) announce(sentence(answer.evaluation.verdict));
    this.#schedule();
    this.#onChange();
  }

  stopSolving() {
    if (!this.solving) return;
    this.solving.isStopped = true;
    if (this.solving.isSent) this.#connection.request({ type: "stopSolving" });
    this.solving = null;
    this.#onChange();
  }

  /** @param {SolveProgress} progress */
  noteProgress(progress) {
    if (!this.solving?.isSent) return;
    this.solving.progress = progress;
    this.#onChange();
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (!this.#wantsDeeper) return;
    this.#timer = setTimeout(() => this.#deepen(), Math.max(PAUSE, this.#restsUntil - performance.now()));
  }

  async #deepen() {
    // The request that is under way schedules the next as it ends.
    if (this.#request || this.#line === null || !this.#wantsDeeper) return;
    const [line, before] = [this.#line, this.#explorer.analysis?.evaluation.certainty];
    const answer = await this.#search("deepen", line);
    const after = answer?.type === "done" ? answer.evaluation : null;
    // A member has one search at a time. Two pages that both asked again at once would stop each other for ever.
    const wasDisplaced = after?.canDeepen && after.certainty === before && line === this.#line && !this.solving;
    if (wasDisplaced) this.#restsUntil = performance.now() + REST;
    if (answer?.type === "refused") {
      this.#restsUntil = performance.now() + REST;
      if (!this.#hasToldOfRefusal && this.#explorer.shown) {
        toast(sentence(answer.text));
        this.#hasToldOfRefusal = true;
      }
    }
    this.#schedule();
    this.#onChange();
  }

  /**
   * The scores are kept for their own line, which may no longer be the one on show.
   * @param {"deepen" | "solve"} type
   * @param {LineText} line
   */
  #search(type, line) {
    const request = this.#connection.request({ type, line }).then((answer) => {
      this.#request = null;
      if (answer?.type === "done" && answer.evaluation) this.#explorer.improve(line, answer.evaluation);
      // The cause may be a game that has begun, or has reached this position. Then the board must go too.
      if (answer?.type === "refused" && line === this.#line) this.#explorer.check();
      return answer;
    });
    this.#request = request;
    return request;
  }
}
