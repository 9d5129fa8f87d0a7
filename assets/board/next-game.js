// Takes a player to their next game in a tournament, or calls them to it if they are busy.

import { button } from "./dom.js";
import { toast } from "./screens.js";
import { t } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Screen, TournamentGame } from "./protocol.js" */

/** An arena pairs at once, which would leave no time to see how the last game ended. */
const TIME_FOR_RESULT = 3000;

export class NextGame {
  #client;
  /** @type {?Screen} */
  #screen = null;
  /** @type {Set<string>} A game that the member has been to, and left, does not pull them back. */
  #visited = new Set();
  #staysUntil = 0;
  #timer = 0;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
  }

  /** @param {?Screen} screen The frame that is now on show. */
  noteScreen(screen) {
    const before = this.#screen;
    this.#screen = screen;
    if (screen?.type !== "game") return;
    this.#visited.add(screen.id);
    const hasJustEnded = before?.type === "game" && before.id === screen.id && !before.outcome && screen.outcome;
    if (hasJustEnded) this.#staysUntil = performance.now() + TIME_FOR_RESULT;
  }

  /** Goes to a game that has begun, if the screen is one on which the member waits for it. */
  follow() {
    clearTimeout(this.#timer);
    const screen = this.#settledScreen;
    const game = screen && this.#elsewhere.find((it) => !this.#visited.has(it.id) && waitsFor(screen, it));
    if (!game) return;
    const wait = this.#staysUntil - performance.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.follow(), wait);
      return;
    }
    // Should it fail to open, it is not tried again and again.
    this.#visited.add(game.id);
    toast(t("page-game-begun", { place: game.place, name: game.opponent }));
    this.#client.open(game.id);
  }

  /** @returns {?import("./banner.js").Banner} */
  get banner() {
    const game = this.#settledScreen && this.#elsewhere.at(0);
    if (!game) return null;
    const { id, opponent, place } = game;
    const go = button({ id: `go-to-${id}`, class: "primary" }, () => this.#client.open(id), t("page-go-to-game"));
    return { id, headline: t("page-game-waits", { name: opponent }), detail: place, buttons: [go], isUrgent: true };
  }

  /** Null while another is on its way. */
  get #settledScreen() {
    return this.#screen && this.#client.wants(this.#screen) ? this.#screen : null;
  }

  /** The games that the member should be at, and is not. */
  get #elsewhere() {
    return this.#client.tournamentGames.filter(({ id, isLeague }) => !isLeague && id !== this.#client.wanted);
  }
}

/**
 * @param {Screen} screen
 * @param {TournamentGame} game
 */
function waitsFor(screen, { tournament }) {
  if (screen.type === "game") return screen.outcome !== null && screen.tournament === tournament;
  return screen.type === "tournament" ? screen.id === tournament : screen.type !== "invitation";
}
