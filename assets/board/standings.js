// A tournament's standings: on a screen of their own, and beside one of its games or over it.

import { closeDialog, isDialogOpen, openDialog } from "./dialog.js";
import { button, byId, make, update } from "./dom.js";
import { leagueOf } from "./league.js";
import { setTitle } from "./screens.js";
import { progressText, waitingText } from "./tournament-words.js";
import { t } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Row, Tournament } from "./protocol.js" */

export class Standings {
  #client;
  #onScreen = new Table();
  #beside = new Table();
  #inDialog = new Table();
  /** @type {?Tournament} */
  #ofGame = null;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    byId("tournament").append(this.#onScreen.element);
    byId("beside").append(this.#beside.element);
    byId("to-standings").addEventListener("click", () => this.#openDialog());
  }

  /** @param {Tournament} tournament */
  show(tournament) {
    const league = leagueOf(this.#client, tournament.id);
    const next = league?.next;
    const attributes = { id: `next-game-${next}`, class: "primary" };
    update(byId("tournament-title"), tournament.name);
    update(
      byId("tournament-next"),
      next ? button(attributes, () => this.#client.open(next), t("page-next-game")) : waitingText(tournament, league),
    );
    setTitle(tournament.name);
    this.#onScreen.draw(tournament);
  }

  /** @param {?Tournament} tournament That of the open game, if the member may see it. */
  showWithGame(tournament) {
    this.#ofGame = tournament;
    document.body.classList.toggle("has-standings", tournament !== null);
    if (!tournament) return;
    update(byId("beside-title"), tournament.name);
    this.#beside.draw(tournament);
    if (isDialogOpen() && this.#inDialog.element.isConnected) this.#inDialog.draw(tournament);
  }

  #openDialog() {
    if (!this.#ofGame) return;
    const close = button({ id: "dialog-cancel", autofocus: true }, closeDialog, t("page-close"));
    this.#inDialog = new Table();
    openDialog(this.#ofGame.name, this.#inDialog.element, make("div", { class: "actions" }, close));
    this.#inDialog.draw(this.#ofGame);
  }
}

/** It keeps its parts, so that a new result does not lose the reader's place. */
class Table {
  #about = make("div");
  #head = make("thead");
  #rows = make("tbody");
  #corrections = make("ul");
  #scroller = make(
    "div",
    { class: "scroller", tabindex: 0, role: "group" },
    make("table", {}, this.#head, this.#rows),
    this.#corrections,
  );
  element = make("div", { class: "standings" }, this.#about, this.#scroller);
  /** @type {?string} The tournament in which the member's own row has been brought into view. */
  #scrolledFor = null;

  /** @param {Tournament} tournament */
  draw(tournament) {
    const { id, terms, rows, you, corrections } = tournament;
    const progress = make("p", { class: "progress" }, progressText(tournament));
    this.#scroller.ariaLabel = t("page-standings");
    update(this.#about, progress, make("p", {}, terms.join(" · ")));
    const column = (/** @type {string} */ label) => make("th", { scope: "col" }, label);
    const heads = [
      !!rows[0]?.rank && make("th", { scope: "col", "aria-label": t("page-rank") }, "#"),
      make("th", { scope: "col", class: "player" }, rows.length ? t("page-player") : t("page-nobody")),
      rows[0]?.points && column(t("page-points")),
      rows[0]?.quotient && column(t("page-quotient")),
    ];
    update(this.#head, make("tr", {}, ...heads));
    update(this.#rows, ...rows.map((row, index) => line(row, index === you)));
    update(this.#corrections, ...corrections.map((text) => make("li", {}, text)));
    const own = this.#rows.querySelector("[aria-current]");
    if (!(own instanceof HTMLElement) || this.#scrolledFor === id || !this.#scroller.clientHeight) return;
    this.#scrolledFor = id;
    const isInView = own.offsetTop + own.offsetHeight <= this.#scroller.clientHeight;
    this.#scroller.scrollTop = isInView ? 0 : own.offsetTop - this.#scroller.clientHeight / 2;
  }
}

/**
 * @param {Row} row
 * @param {boolean} isOwn
 */
function line({ rank, name, points, quotient, note, isCorrected }, isOwn) {
  const caption = [note, isCorrected && t("page-corrected")].filter(Boolean).join(" · ");
  const who = make(
    "span",
    { class: "who" },
    make("bdi", { class: "name", title: name }, name),
    caption && make("span", { class: "caption" }, caption),
  );
  return make(
    "tr",
    { "aria-current": isOwn && "true" },
    !!rank && make("td", {}, String(rank)),
    make("th", { scope: "row", class: "player" }, who),
    points && make("td", { class: "points" }, points),
    quotient && make("td", {}, quotient),
  );
}
