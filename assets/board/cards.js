// The two players' cards. The member's own is the near one, and an onlooker sits on dark's side.

import { Clocks } from "./clocks.js";
import { captionText } from "./commentary.js";
import { byId, make, set, update } from "./dom.js";
import { COLOURS, countDiscs } from "./position.js";
import { colourName, t } from "./words.js";

/** @import { View } from "./view.js" */
/** @import { Colour, Welcome } from "./protocol.js" */

export class Cards {
  #clocks = new Clocks();
  #parts = { dark: makeParts("dark"), light: makeParts("light") };
  #levelSwitch = make("select", { id: "level" });
  /** @type {?View} */
  #view = null;

  /** @param {(level: string) => Promise<unknown>} onLevel */
  constructor(onLevel) {
    this.#levelSwitch.addEventListener("change", async () => {
      await onLevel(this.#levelSwitch.value);
      // The change may have been cancelled or refused.
      this.#levelSwitch.value = this.#view?.game.level ?? "";
    });
  }

  /**
   * @param {View} view
   * @param {Welcome["levels"]} levels
   */
  draw(view, levels) {
    const { game, outcome } = view;
    const counts = countDiscs(view.discs);
    for (const colour of COLOURS) {
      const { name, isAi, rating } = game.players[colour];
      const { count, who } = this.#parts[colour];
      const card = byId(colour === (game.you ?? "dark") ? "near-card" : "far-card");
      const last = isAi && game.you ? this.#levelSwitch : this.#clocks.faces[colour];
      if (card.firstChild !== count || card.lastChild !== last) card.replaceChildren(count, who, last);
      set(card, {
        "aria-label": t("page-card", { colour: colourName(colour), name }),
        "data-colour": colour,
        "data-active": colour === highlighted(view),
      });
      update(count, String(counts[colour]));
      update(
        who,
        make("bdi", { class: "name", title: name }, name),
        make("span", { class: "caption" }, captionText(view, colour)),
        outcome && rating && !view.review && make("span", { class: "rating" }, rating),
      );
    }
    this.#levelSwitch.ariaLabel = t("page-level");
    update(this.#levelSwitch, ...levels.map(({ key, name }) => make("option", { value: key }, name)));
    if (game.level !== this.#view?.game.level || !this.#view) this.#levelSwitch.value = game.level ?? "";
    this.#clocks.draw(view);
    this.#view = view;
  }

  stop() {
    this.#clocks.stop();
    this.#view = null;
  }
}

/**
 * The side to move, in a review as in play, and otherwise the winner.
 * @param {View} view
 */
function highlighted({ turn, outcome, review, plies, at, punishment }) {
  if (punishment) return null;
  if (!outcome) return turn;
  return (review && plies[at]?.colour) || outcome.winner;
}

/** @param {Colour} colour */
function makeParts(colour) {
  return {
    count: make("span", { id: `${colour}-count`, class: `count ${colour}` }),
    who: make("span", { class: "who" }),
  };
}
