// The Open dialog: typed or pasted text, a file, an opening by its name, and the choice among a file's games.

import { closeDialog, isDialogOpen, openDialog } from "./dialog.js";
import { button, make, update } from "./dom.js";
import { importRecord } from "./import.js";
import { t } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Child } from "./dom.js" */
/** @import { Details } from "./explorer.js" */
/** @import { Imported, LineText } from "./protocol.js" */

/** Longer text is a record, and not the beginning of an opening's name. */
const LONGEST_NAME = 60;
const TYPING_PAUSE = 120;

export class OpenDialog {
  #field = make("textarea", { id: "record", rows: 2, autocapitalize: "off", autocomplete: "off", spellcheck: "false" });
  #label = make("label", { for: "record" }, t("page-open-label"));
  #list = make("ul", { id: "choices" });
  #status = make("p", { id: "open-status", role: "status" });
  /** @type {?Blob} A record of several games. While there is one, the field picks among them. */
  #games = null;
  /** It rises with each question to the server, so that only the latest is answered on screen. */
  #wish = 0;
  #timer = 0;
  #client;
  #onOpen;

  /**
   * @param {Client} client
   * @param {(line: LineText, details: Details) => unknown} onOpen
   * @param {Blob} [record] One that is there already, from a paste or a drop on the page.
   */
  constructor(client, onOpen, record) {
    this.#client = client;
    this.#onOpen = onOpen;
    const chooser = make("input", { id: "record-file", type: "file", hidden: true });
    chooser.addEventListener("change", () => {
      if (chooser.files?.[0]) this.#read(chooser.files[0]);
      // Choosing the same file again, once it has been mended, must count as a change.
      chooser.value = "";
    });
    this.#field.addEventListener("input", () => this.#typed());
    this.#field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#submit();
    });
    const submit = button({ id: "open-record", class: "primary" }, () => this.#submit(), t("page-open"));
    openDialog(
      t("page-open-title"),
      this.#label,
      make("div", { id: "record-row" }, this.#field, submit),
      this.#status,
      this.#list,
      make(
        "div",
        { class: "actions" },
        button({ id: "choose-file" }, () => chooser.click(), t("page-choose-file")),
        button({ id: "open-start" }, () => this.#open("", {}), t("page-starting-position")),
        button({ id: "dialog-cancel", class: "quiet" }, closeDialog, t("page-cancel")),
      ),
      chooser,
    );
    if (record) this.#read(record);
    else this.#suggest();
  }

  /** @param {number} wish */
  #isCurrent(wish) {
    return wish === this.#wish && isDialogOpen() && this.#field.isConnected;
  }

  #typed() {
    if (this.#games) return;
    clearTimeout(this.#timer);
    update(this.#status);
    this.#timer = setTimeout(() => this.#suggest(), TYPING_PAUSE);
  }

  async #suggest() {
    const [wish, typed] = [++this.#wish, this.#field.value.trim()];
    const { connection } = this.#client;
    const answer = typed.length > LONGEST_NAME ? null : await connection.request({ type: "openings", typed });
    if (!this.#isCurrent(wish)) return;
    const openings = (answer?.type === "done" && answer.openings) || [];
    update(this.#list, ...openings.map(({ name, line }) => row(name, line, () => this.#open(line, { isGame: false }))));
  }

  #submit() {
    const text = this.#field.value;
    if (this.#games) return this.#read(this.#games, text.trim().slice(0, LONGEST_NAME));
    return text.trim() ? this.#read(new Blob([text])) : this.#field.focus();
  }

  /**
   * @param {Blob} record
   * @param {string} [pick]
   */
  async #read(record, pick) {
    const wish = ++this.#wish;
    clearTimeout(this.#timer);
    update(this.#status, t("page-reading"));
    const answer = await importRecord(this.#client, record, pick);
    if (!this.#isCurrent(wish)) return;
    if (answer.type === "refused") update(this.#status, answer.text);
    else if (answer.type === "games") this.#offerGames(record, answer);
    else this.#open(answer.line, { names: answer.names, notes: answer.notes });
  }

  /**
   * @param {Blob} record
   * @param {Extract<Imported, { type: "games" }>} list
   */
  #offerGames(record, { total, games }) {
    if (record !== this.#games) this.#field.value = "";
    this.#games = record;
    update(this.#label, t("page-pick-label"));
    const shown = games.length;
    update(this.#status, total > shown ? t("page-some-games", { shown, total }) : t("page-all-games", { total }));
    const rows = games.map(({ number, names: { dark, light } }) => {
      const names = { dark: dark ?? t("page-dark"), light: light ?? t("page-light") };
      const players = (dark || light) && t("page-versus", names);
      const title = t("page-game-number", { number });
      return row(players || title, players && title, () => this.#read(record, String(number)));
    });
    // Rows that look the same may be of another file.
    this.#list.replaceChildren(...rows);
  }

  /**
   * @param {LineText} line
   * @param {Details} details
   */
  #open(line, details) {
    closeDialog();
    this.#onOpen(line, details);
  }
}

/**
 * @param {Child} name
 * @param {Child} caption
 * @param {() => unknown} action
 */
function row(name, caption, action) {
  const lines = [make("span", { class: "name" }, name), " ", make("span", { class: "caption" }, caption)];
  return make("li", {}, button({}, action, make("span", { class: "who" }, ...lines)));
}
