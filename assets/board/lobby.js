// The screen with no game chosen: games to go on with or to watch, and the ways to start one.

import { latestPlace } from "./analysis-place.js";
import { button, byId, make, oneAtATime, update } from "./dom.js";
import { invitationButtons, invitationText } from "./invitation.js";
import { setTitle, showScreen } from "./screens.js";
import { gameTile } from "./tiles.js";
import { t } from "./words.js";

/** @import { Person } from "./activity.js" */
/** @import { Client } from "./client.js" */
/** @import { Colour, Invitation, Lobby, Member, Summary, TournamentEntry, Welcome } from "./protocol.js" */

/** The buttons that lead to studying, and their links. */
const STUDY_LINKS = { learn: "learn", "daily-puzzle": "puzzle/daily", "own-progress": "progress" };

export class LobbyScreen {
  #client;
  #form = /** @type {HTMLFormElement} */ (byId("play"));
  /** @type {Person[]} */
  #people = [];
  /** @type {?string | undefined} The level that the member had last played when the form was set to it. */
  #lastLevel;

  /** Starts a game against the AI, as the form has it. */
  play = oneAtATime(() => {
    const choices = new FormData(this.#form);
    const chosen = (/** @type {string} */ name) => choices.get(name)?.toString() || undefined;
    return this.#client.ask({
      type: "play",
      level: chosen("level"),
      colour: /** @type {Colour | "random" | undefined} */ (chosen("colour")),
      clock: chosen("clock"),
      isPrivate: choices.has("private") || undefined,
    });
  });

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    this.#form.addEventListener("change", () => this.#describeLevel());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.play();
    });
    byId("quick-match").addEventListener("click", oneAtATime(() => client.ask({ type: "match" })));
    byId("analyse").addEventListener("click", () => client.analyse(latestPlace()));
    for (const [id, link] of Object.entries(STUDY_LINKS)) {
      byId(id).addEventListener("click", oneAtATime(() => client.study(link)));
    }
  }

  /** @param {Welcome} welcome */
  offer({ levels, clocks }) {
    const choices = levels.map(({ key, name }) =>
      make("label", {}, make("input", { type: "radio", name: "level", value: key }), name),
    );
    update(byId("play-levels"), ...choices);
    const options = [{ key: "", name: t("page-usual-clock") }, ...clocks];
    update(byId("play-clock"), ...options.map(({ key, name }) => make("option", { value: key }, name)));
  }

  /** @param {Member} member */
  showMember({ name, level }) {
    update(byId("signed-in"), t("page-signed-in", { name }));
    if (level !== this.#lastLevel || !new FormData(this.#form).has("level")) {
      const radios = [...this.#form.querySelectorAll("input")].filter((input) => input.name === "level");
      // A newcomer starts one step above the easiest.
      const radio = radios.find(({ value }) => value === level) ?? radios.at(1);
      if (radio) radio.checked = true;
      this.#lastLevel = level;
    }
    this.#describeLevel();
    this.showPeople(this.#people);
  }

  /** @param {Person[]} people Those who have the Activity open. */
  showPeople(people) {
    this.#people = people;
    const rows = people.filter(({ id }) => id !== this.#client.member?.id).map(({ id, name }) => {
      const challenge = () => this.#client.ask({ type: "challenge", member: id });
      return make(
        "li",
        {},
        make("span", { class: "who" }, make("bdi", { id: `person-${id}`, class: "name" }, name)),
        button({ id: `challenge-${id}`, "aria-describedby": `person-${id}` }, challenge, t("page-challenge")),
      );
    });
    fillSection("people", rows);
  }

  /** @param {Lobby} lobby */
  show({ own, others, finished, invitations, tournaments }) {
    const tile = (/** @type {Summary} */ summary) => gameTile(summary, () => this.#client.open(summary.id));
    fillSection("own-games", own.map(tile));
    fillSection("finished-games", finished.map(tile));
    fillSection("invitations", invitations.map((invitation) => this.#invitationRow(invitation)));
    fillSection("tournaments", tournaments.map((tournament) => this.#tournamentRow(tournament)));
    update(byId("live-games"), ...others.map(tile));
    byId("no-live-games").hidden = others.length > 0;
    showScreen("lobby");
    setTitle(own.some(({ you, turn }) => you === turn) && t("page-your-move"));
  }

  /** @param {Invitation} invitation */
  #invitationRow(invitation) {
    const { id, isOwn, notes } = invitation;
    const text = make(
      "span",
      { class: "who" },
      make("span", { class: "name" }, invitationText(invitation)),
      make("span", { class: "caption" }, notes.join(" · ")),
    );
    const view = isOwn && button({ id: `view-${id}` }, () => this.#client.open(id), t("page-view"));
    return make("li", {}, text, view, ...invitationButtons(this.#client, invitation, "lobby"));
  }

  /** @param {TournamentEntry} tournament */
  #tournamentRow({ id, name, notes, isEntrant }) {
    const text = make(
      "span",
      { class: "who" },
      make("bdi", { id: `tournament-${id}`, class: "name" }, name),
      make("span", { class: "caption" }, [...notes, isEntrant && t("page-entered")].filter(Boolean).join(" · ")),
    );
    const attributes = { id: `standings-${id}`, "aria-describedby": `tournament-${id}` };
    return make("li", {}, text, button(attributes, () => this.#client.open(id, "tournament"), t("page-standings")));
  }

  #describeLevel() {
    const chosen = new FormData(this.#form).get("level");
    update(byId("play-summary"), this.#client.levels.find(({ key }) => key === chosen)?.summary);
  }
}

/**
 * An empty list is hidden, along with its heading.
 * @param {string} id
 * @param {HTMLElement[]} items
 */
function fillSection(id, items) {
  update(byId(id), ...items);
  byId(id).closest("section")?.toggleAttribute("hidden", items.length === 0);
}
