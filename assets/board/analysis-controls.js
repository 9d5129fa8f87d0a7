// The analysis board's buttons: those that step through the moves, and the tools under them.

import { control } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { button, icon, make } from "./dom.js";
import { copyable } from "./share.js";
import { t } from "./words.js";

/** @import { Analysis, LineText } from "./protocol.js" */
/** @import { Step, Variations } from "./variations.js" */

/**
 * @typedef {Record<"backToGame" | "remove" | "playOn" | "open" | "setUp" | "copy" | "post", () => unknown>
 *   & { step: (moves: number) => void }} AnalysisActions
 */

/**
 * @param {string} id
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} action
 * @param {boolean} [isEnabled]
 */
export function iconButton(id, picture, label, action, isEnabled = true) {
  const attributes = { id, class: "quiet", "aria-label": label, title: label, "aria-disabled": !isEnabled && "true" };
  return button(attributes, action, icon(picture));
}

/**
 * @param {{ tree: Variations, step: Step }} shown
 * @param {AnalysisActions} actions
 */
export function stepButtons({ tree, step }, actions) {
  const [canGoBack, canGoOn] = [step.parent !== null, tree.next(step) !== undefined];
  const [number, total] = [step.plies.length, tree.mainEnd.plies.length];
  const backLabel = tree.heading.gameLength === null ? t("page-back-to-main-line") : t("page-back-to-game");
  return [
    iconButton("analysis-first", "first", t("page-first"), () => actions.step(-Infinity), canGoBack),
    iconButton("analysis-previous", "previous", t("page-previous"), () => actions.step(-1), canGoBack),
    tree.departure(step) === step
      ? make("p", { id: "analysis-at" }, number ? t("page-move-of", { number, total }) : t("page-before-moves"))
      : button({ id: "back-to-main-line" }, actions.backToGame, backLabel),
    iconButton("delete-move", "delete", t("page-delete-move"), actions.remove, tree.canRemove(step)),
    iconButton("analysis-next", "next", t("page-next"), () => actions.step(1), canGoOn),
    iconButton("analysis-last", "last", t("page-last"), () => actions.step(Infinity), canGoOn),
  ];
}

/**
 * @param {?Analysis} analysis The last that the server sent, so that no button blinks while the next is awaited.
 * @param {boolean} isConnected
 * @param {AnalysisActions} actions
 */
export function toolButtons(analysis, isConnected, actions) {
  return [
    control("open-analysis", "open", t("page-open"), actions.open, isConnected),
    control("set-up", "edit", t("page-set-up"), actions.setUp, true),
    analysis && control("play-on", "play", t("page-play-on"), actions.playOn, isConnected && analysis.turn !== null),
    analysis && control("copy-analysis", "copy", t("page-copy"), actions.copy, true),
    analysis?.canPost && control("post-analysis", "share", t("page-post-here"), actions.post, isConnected),
  ];
}

/**
 * @param {LineText} line To the position on show.
 * @param {LineText} mainLine
 * @param {string} board
 */
export function openCopyDialog(line, mainLine, board) {
  const status = make("p", { id: "share-status", role: "status" });
  const close = button({ id: "dialog-cancel", class: "quiet", autofocus: true }, closeDialog, t("page-close"));
  openDialog(
    t("page-copy"),
    line && copyable("analysis-line", t("page-copy-line"), line, status),
    mainLine !== line && mainLine && copyable("analysis-main-line", t("page-copy-main-line"), mainLine, status),
    copyable("analysis-board-string", t("page-copy-board"), board, status),
    status,
    make("div", { class: "actions" }, close),
  );
}
