// Puts the analysis screen together, and draws it.

import { iconButton, stepButtons, toolButtons } from "./analysis-controls.js";
import { bookmark } from "./bookmark.js";
import { byId, make, set, update } from "./dom.js";
import { discsAfter, opposite } from "./position.js";
import { setTitle } from "./screens.js";
import { drawCards } from "./study-board.js";
import { t } from "./words.js";

/** @import { AnalysisActions } from "./analysis-controls.js" */
/** @import { Board } from "./board.js" */
/** @import { Child } from "./dom.js" */
/** @import { EvaluationPanel } from "./evaluation.js" */
/** @import { Explorer } from "./explorer.js" */
/** @import { PositionEditor } from "./position-editor.js" */
/** @import { Analysis } from "./protocol.js" */
/** @import { VariationList } from "./variation-list.js" */
/** @import { Step } from "./variations.js" */

/**
 * @typedef {object} Parts
 * @property {Board} board
 * @property {Explorer} explorer
 * @property {EvaluationPanel} panel
 * @property {VariationList} list
 * @property {PositionEditor} editor
 * @property {AnalysisActions & { backToReview: () => unknown }} actions
 */

const STYLE_SHEETS = ["analysis.css", "analysis-layout.css"];

export function loadStyles() {
  const load = (/** @type {string} */ name) =>
    new Promise((resolve, reject) => {
      const link = make("link", { rel: "stylesheet", href: new URL(name, import.meta.url).href });
      link.onload = resolve;
      link.onerror = reject;
      document.head.append(link);
    });
  return Promise.all(STYLE_SHEETS.map(load));
}

export class AnalysisView {
  /** @type {?Analysis} The latest to have been drawn. */
  #latest = null;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    const card = (/** @type {string} */ id) => make("div", { id, class: "card", role: "group" });
    byId("analysis").append(
      make("div", { id: "analysis-players" }, card("analysis-dark"), card("analysis-light")),
      make("div", { id: "analysis-board" }),
      make(
        "div",
        { id: "analysis-side" },
        make("div", { id: "analysis-notice" }),
        parts.panel.element,
        make("nav", { id: "analysis-steps", "aria-label": t("page-moves") }),
        parts.list.element,
        make("div", { id: "analysis-tools" }),
        parts.editor.element,
      ),
      make("p", { id: "analysis-keys" }, t("page-keys-analysing", {})),
    );
    const toReview = iconButton("analysis-to-review", "review", t("page-back-to-review"), parts.actions.backToReview);
    byId("study-title").after(make("h2", { id: "analysis-title" }), toReview);
  }

  /**
   * @param {boolean} isConnected
   * @param {Child[]} notice What stands in for the board when there is none.
   */
  draw(isConnected, notice) {
    const { board, explorer, panel, list, editor, actions } = this.#parts;
    const { shown, analysis } = explorer;
    const hadFocus = byId("analysis").contains(document.activeElement);
    this.#latest = shown && (analysis ?? this.#latest);
    const state = editor.draft ? "editing" : shown ? "exploring" : "empty";
    set(byId("analysis"), { "data-state": state, "aria-busy": shown && !explorer.isAllowed && "true" });
    this.#drawBoard(isConnected);
    const title = editor.draft ? t("page-set-up-title") : (this.#latest?.opening ?? t("page-analysis"));
    update(byId("analysis-title"), title);
    setTitle(title);
    byId("analysis-to-review").hidden = bookmark() === null;
    update(byId("analysis-notice"), ...(shown ? [] : notice));
    update(byId("analysis-steps"), ...(shown ? stepButtons(shown, actions) : []));
    update(byId("analysis-tools"), ...toolButtons(this.#latest, isConnected, actions));
    panel.draw(analysis, isConnected);
    list.draw(shown);
    editor.draw();
    // The button that had the focus has gone, or is hidden.
    const focused = document.activeElement;
    if (hadFocus && (focused === document.body || !focused?.getClientRects().length)) {
      if (editor.draft) board.focus();
      else byId("analysis").focus({ preventScroll: true });
    }
  }

  /** @param {boolean} isConnected */
  #drawBoard(isConnected) {
    const { board, explorer, editor } = this.#parts;
    const { shown, analysis } = explorer;
    const colours = { dark: t("page-dark"), light: t("page-light") };
    if (editor.draft) {
      board.draw({ discs: editor.draft.discs, legal: [], you: null, scores: [] });
      return drawCards("analysis", colours, editor.draft.discs, editor.draft.turn);
    }
    if (!shown) return board.clear();
    const { tree, step } = shown;
    const { start, names } = tree.heading;
    const [discs, turn] = [discsAfter(start, step.plies), analysis ? analysis.turn : likelyTurn(step)];
    board.draw({
      discs,
      you: turn,
      legal: analysis && isConnected ? Object.keys(analysis.legal) : [],
      last: step.plies.at(-1)?.square,
      scores: analysis?.evaluation.scores ?? [],
      played: tree.next(step)?.plies.at(-1)?.square,
    });
    drawCards("analysis", { dark: names?.dark ?? colours.dark, light: names?.light ?? colours.light }, discs, turn);
  }
}

/**
 * Until the server has answered.
 * @param {Step} step
 */
function likelyTurn({ plies }) {
  const last = plies.at(-1);
  if (!last) return null;
  return last.forcesPass ? last.colour : opposite(last.colour);
}
