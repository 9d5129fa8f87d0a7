// The page's one dialog. An Activity's frame may forbid `confirm()`.

import { button, byId, join, make } from "./dom.js";
import { t } from "./words.js";

/** @import { Child } from "./dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

// Its content covers it, so a press on the dialog itself is one on the backdrop.
dialog.addEventListener("click", (event) => event.target === dialog && event.detail < 2 && closeDialog());

export function isDialogOpen() {
  return dialog.open;
}

export function closeDialog() {
  dialog.close("");
}

/**
 * @param {Child} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  dialog.replaceChildren(make("div", {}, make("h2", { id: "dialog-title" }, title), join(...content)));
  dialog.returnValue = "";
  dialog.showModal();
}

/**
 * Cancel comes first and has the focus, so that a stray Enter costs nothing.
 * @param {{ question: Child, detail?: Child, yes: string, isGrave?: boolean }} confirmation
 * @returns {Promise<boolean>}
 */
export function confirmed({ question, detail, yes, isGrave = false }) {
  openDialog(
    question,
    detail && make("p", {}, detail),
    make(
      "div",
      { class: "actions" },
      button({ id: "dialog-cancel" }, closeDialog, t("page-cancel")),
      button({ id: "dialog-confirm", class: isGrave ? "grave" : "primary" }, () => dialog.close("yes"), yes),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
