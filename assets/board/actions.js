// What a player can ask for in a game, each with the question that comes before it.

import { confirmed } from "./dialog.js";
import { leagueOf } from "./league.js";
import { opposite } from "./position.js";
import { sentence, t } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Control, Game } from "./protocol.js" */

export class Actions {
  #client;
  #current;

  /**
   * @param {Client} client
   * @param {() => Game} current The game goes on while a question is open, so it is read afresh.
   */
  constructor(client, current) {
    this.#client = client;
    this.#current = current;
  }

  /** @param {"offerDraw" | "offerRematch" | "acceptRematch" | "newGame" | "review"} type */
  send(type) {
    return this.#client.ask({ type, game: this.#current().id });
  }

  /** @param {"hint" | "undo" | "acceptDraw" | "declineDraw"} type */
  sendForTurn(type) {
    const { id, turnId } = this.#current();
    return this.#client.ask({ type, game: id, turn: turnId });
  }

  /** @param {import("./protocol.js").StudyLink} link */
  study(link) {
    return this.#client.study(link);
  }

  keepWaiting() {
    return this.#client.ask({ type: "keepWaiting", invitation: this.#current().id });
  }

  rematch() {
    const { rematch } = this.#current();
    if (rematch) return this.#client.open(rematch);
    return this.send(this.#offers("acceptRematch") ? "acceptRematch" : "offerRematch");
  }

  /** In a league, to another game in which it is the member's move. */
  async nextGame() {
    const next = leagueOf(this.#client, this.#current().tournament)?.next;
    if (next) await this.#client.open(next);
  }

  /** @param {"hint" | "undo"} type */
  async help(type) {
    const { helpCost } = this.#current();
    const wording = {
      hint: { question: t("page-hint-question"), yes: t("page-hint") },
      undo: { question: t("page-undo-question"), yes: t("page-undo") },
    };
    if (helpCost && !(await confirmed({ ...wording[type], detail: sentence(helpCost) }))) return null;
    return this.sendForTurn(type);
  }

  async resign() {
    const { you, players } = this.#current();
    if (!you) return;
    await this.#giveUp(t("page-resign-question", { name: players[opposite(you)].name }), t("page-resign"));
  }

  /** @param {string} level */
  async changeLevel(level) {
    if (this.#offers("level")) await this.#client.ask({ type: "level", game: this.#current().id, level });
    else await this.#restart(level);
  }

  /** Another game of the same kind, as far as this one allows. */
  async startAnother() {
    const { you, level, outcome, rematch, tournament } = this.#current();
    if (!you) return;
    if (tournament) return this.nextGame();
    if (level) return this.#restart();
    if (outcome) {
      if (rematch || this.#offers("offerRematch") || this.#offers("acceptRematch")) await this.rematch();
      else if (this.#current().offer?.kind !== "rematch") await this.#client.open(null);
      return;
    }
    const leaving = { question: t("page-leave-question"), detail: t("page-leave-cost"), yes: t("page-new-game") };
    if (await confirmed(leaving)) await this.#client.open(null);
  }

  /** @param {string} [level] */
  async #restart(level) {
    const { id, outcome } = this.#current();
    const name = this.#client.levels.find(({ key }) => key === level)?.name;
    const question = name ? t("page-new-level-question", { level: name }) : t("page-new-game-question");
    if (outcome || (await this.#giveUp(question, t("page-new-game")))) {
      await this.#client.ask({ type: "newGame", game: id, level });
    }
  }

  /**
   * @param {Node | string} question
   * @param {string} yes
   * @returns {Promise<boolean>} Whether the game has been given up.
   */
  async #giveUp(question, yes) {
    // If it stops being free while the question is open, the abort is refused, and nothing is lost unasked.
    const type = this.#offers("abort") ? "abort" : "resign";
    const { id, tournament } = this.#current();
    const detail = tournament ? t("page-resign-score") : type === "abort" && t("page-resign-early");
    if (!(await confirmed({ question, detail, yes, isGrave: true }))) return false;
    return (await this.#client.ask({ type, game: id })) !== null;
  }

  /** @param {Control} control */
  #offers(control) {
    return this.#current().controls.includes(control);
  }
}
