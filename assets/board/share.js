// The Share dialog: the watch link, and for a finished game its moves, its GIF and a post.

import { Activity } from "./activity.js";
import { closeDialog, openDialog } from "./dialog.js";
import { button, make } from "./dom.js";
import { t } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Game, Share } from "./protocol.js" */

const GIF_PATIENCE = 30_000;
/** A download reads its blob some time after the click. */
const BLOB_LIFETIME = 60_000;

/**
 * @param {Client} client
 * @param {Game} game
 */
export async function openShare(client, { id, controls }) {
  const ask = (/** @type {"share" | "watchLink"} */ type) =>
    controls.includes(type) ? client.ask({ type, game: id }) : null;
  const [shared, watch] = await Promise.all([ask("share"), ask("watchLink")]);
  const [share, link] = [shared?.share, watch?.link];
  if (client.wanted !== id || (!share && !link)) return;
  const status = make("p", { id: "share-status", role: "status" });
  openDialog(
    t("page-share"),
    share && copyable("share-moves", t("page-share-moves"), share.moves, status),
    link && copyable("watch-link", t("page-watch-link"), link, status),
    status,
    make(
      "div",
      { class: "actions" },
      share && postLink(client, share),
      share && button({ id: "save-gif" }, () => saveGif(client, share, status), t("page-save-gif")),
      button({ id: "dialog-cancel", class: "quiet", autofocus: true }, closeDialog, t("page-close")),
    ),
  );
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string} value
 * @param {HTMLElement} status
 */
export function copyable(id, label, value, status) {
  const field = make("input", { id, value, readonly: true });
  field.addEventListener("focus", () => field.select());
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      status.textContent = t("page-copied");
    } catch {
      // A frame or a page without HTTPS has no clipboard, but the older way often still works.
      field.focus();
      field.select();
      status.textContent = document.execCommand("copy") ? t("page-copied") : t("page-copy-refused");
    }
  };
  return make(
    "div",
    { class: "copyable" },
    make("label", { id: `${id}-label`, for: id }, label),
    field,
    button({ id: `copy-${id}`, "aria-describedby": `${id}-label` }, copy, t("page-copy")),
  );
}

/**
 * @param {Client} client
 * @param {Share} share
 */
function postLink({ signIn }, { post }) {
  if (signIn instanceof Activity) return button({ id: "post" }, () => signIn.openLink(post), t("page-post"));
  return make("a", { id: "post", class: "button", href: post, target: "_blank", rel: "noreferrer" }, t("page-post"));
}

/**
 * @param {Client} client
 * @param {Share} share
 * @param {HTMLElement} status
 */
async function saveGif({ signIn }, { animation }, status) {
  status.textContent = t("page-gif-working");
  try {
    const headers = { authorization: `Bearer ${signIn?.token()}` };
    const response = await fetch(animation, { headers, signal: AbortSignal.timeout(GIF_PATIENCE) });
    if (!response.ok) throw new Error(`The server answered ${response.status}`);
    const file = new File([await response.blob()], "reversi.gif", { type: "image/gif" });
    status.textContent = t("page-gif-saved");
    if (!(await offerToApps(file))) download(file);
  } catch {
    status.textContent = t("page-gif-failed");
  }
}

/**
 * On a phone, a picture is wanted in another app more often than in a folder.
 * @param {File} file
 * @returns {Promise<boolean>} Whether the member was given the choice.
 */
async function offerToApps(file) {
  const data = { files: [file] };
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.(data)) return false;
  return navigator.share(data).then(() => true, (error) => error.name === "AbortError");
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFETIME);
}
