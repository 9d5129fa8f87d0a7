// The question that Discord asks before an Activity may open another site.

import { byId, make } from "./dom.js";
import { outsideLink } from "./markdown.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("leaving"));

/**
 * @param {string} url
 * @returns {Promise<boolean>} whether the member went there
 */
export function offerLink(url) {
  if (dialog.open) return Promise.resolve(false);
  const [cancel, visit] = [make("button", { class: "control" }, "Cancel"), outsideLink(url, "Visit site")];
  visit.className = "control primary";
  cancel.addEventListener("click", () => dialog.close());
  visit.addEventListener("click", () => dialog.close("visited"));
  byId("leaving-address").textContent = url;
  byId("leaving-answers").replaceChildren(cancel, visit);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "visited"), { once: true });
  });
}
