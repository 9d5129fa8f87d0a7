// What the engine makes of the position: its verdict, its best line, and Solve with its progress.

import { button, make, set, update } from "./dom.js";
import { squaresOf } from "./variations.js";
import { colourName, sentence, t } from "./words.js";

/** @import { Analysis, Ply } from "./protocol.js" */
/** @import { Searcher, Solve } from "./searcher.js" */

/** A lead of so many discs takes three quarters of the bar. */
const CLEAR_LEAD = 16;

export class EvaluationPanel {
  #lead = make("div", { id: "lead", "aria-hidden": "true" });
  #verdict = make("p", { id: "verdict" });
  #bestLine = make("div", { id: "best-line", role: "group", "aria-label": t("page-best-line") });
  #solver = make("div", { id: "solver" });
  element = make("div", { id: "evaluation" }, this.#lead, this.#verdict, this.#bestLine, this.#solver);
  #searcher;
  #play;

  /**
   * @param {Searcher} searcher
   * @param {(plies: Ply[]) => void} play
   */
  constructor(searcher, play) {
    this.#searcher = searcher;
    this.#play = play;
  }

  /**
   * @param {?Analysis} analysis Null until the server has answered.
   * @param {boolean} isConnected
   */
  draw(analysis, isConnected) {
    const { solving, isDeepening } = this.#searcher;
    const evaluation = analysis?.evaluation;
    set(this.element, { "data-certainty": evaluation?.certainty, "data-deepening": isDeepening });
    if (evaluation) {
      const share = 0.5 + evaluation.lead / (Math.abs(evaluation.lead) + CLEAR_LEAD) / 2;
      this.#lead.style.setProperty("--share", String(share));
    }
    update(this.#verdict, solving ? progressText(solving) : evaluation && sentence(evaluation.verdict));
    update(this.#bestLine, ...(solving ? [progressBar(solving)] : analysis ? this.#bestMoves(analysis) : []));
    update(this.#solver, ...(analysis ? this.#solveButton(analysis, isConnected) : []));
  }

  /** @param {Analysis} analysis */
  #bestMoves({ board, plies, evaluation: { bestLine } }) {
    const moves = bestLine.map(({ colour, square }, index) => {
      const [number, line] = [plies.length + index + 1, bestLine.slice(0, index + 1)];
      const attributes = {
        id: `best-${index + 1}`,
        class: "move",
        "aria-label": t("page-move", { number, colour: colourName(colour), square }),
        // It makes the button differ when its action does, so that `update` replaces it.
        "data-plays": `${board} ${squaresOf(line)}`,
      };
      return button(attributes, () => this.#play(line), make("i", { class: colour }), square);
    });
    return [moves.length > 0 && make("span", { "aria-hidden": "true" }, t("page-best")), ...moves];
  }

  /**
   * Stop has the same id, and so takes over the focus.
   * @param {Analysis} analysis
   * @param {boolean} isConnected
   */
  #solveButton({ solve, turn, evaluation: { isExact } }, isConnected) {
    if (!solve || !turn) return [];
    const searcher = this.#searcher;
    const attributes = { id: "solve", "aria-describedby": "solve-budget" };
    const canSolve = isConnected && !isExact;
    const start = { ...attributes, class: "primary", "aria-disabled": !canSolve && "true" };
    return [
      searcher.solving
        ? button(attributes, () => searcher.stopSolving(), t("page-stop"))
        : button(start, () => searcher.solve(), t("page-solve")),
      make("small", { id: "solve-budget" }, isExact ? t("page-solved") : t("page-solve-budget", solve)),
    ];
  }
}

/** @param {Solve} solve */
function progressText({ progress }) {
  if (!progress) return t("page-solving");
  return t("page-solve-progress", { ...progress, seconds: Math.round(progress.seconds) });
}

/** @param {Solve} solve */
function progressBar({ progress }) {
  return make("progress", { "aria-labelledby": "verdict", max: progress?.moves ?? 1, value: progress?.solved ?? 0 });
}
