// Setting a position up by hand. Whether it can be played from is for the server to say.

import { button, make, update } from "./dom.js";
import { COLOURS, START, boardString, discsAfter } from "./position.js";
import { announce } from "./screens.js";
import { colourName, t } from "./words.js";

/** @import { Discs } from "./position.js" */
/** @import { Colour, Square } from "./protocol.js" */
/** @typedef {{ discs: Discs, turn: Colour }} Draft */

export class PositionEditor {
  element = make("div", { id: "editor" });
  /** @type {?Draft} Null unless a position is being set up. */
  draft = null;
  /** @type {?Colour} What a tap puts on a square. */
  #brush = "dark";
  #onChange;
  #onDone;

  /**
   * @param {() => void} onChange
   * @param {(board: string, draft: Draft) => unknown} onDone
   */
  constructor(onChange, onDone) {
    this.#onChange = onChange;
    this.#onDone = onDone;
  }

  /** @param {?Draft} draft Null ends the setting up. */
  edit(draft) {
    this.draft = draft;
    this.#onChange();
  }

  /**
   * A second tap takes the disc off again, which saves a trip to the brushes after a slip.
   * @param {Square} square
   */
  paint(square) {
    const discs = new Map(this.draft?.discs);
    if (this.#brush && discs.get(square) !== this.#brush) discs.set(square, this.#brush);
    else discs.delete(square);
    this.#change({ discs });
    announce(square, t("page-list-separator"), brushName(discs.get(square) ?? null));
  }

  draw() {
    if (!this.draft) return update(this.element);
    const brushes = [...COLOURS, null].map((brush) =>
      choice(`place-${brush ?? "none"}`, brush, brush === this.#brush, () => {
        this.#brush = brush;
        this.#onChange();
      }),
    );
    const turns = COLOURS.map((turn) =>
      choice(`${turn}-to-move`, turn, turn === this.draft?.turn, () => this.#change({ turn })),
    );
    const finish = () => this.draft && this.#onDone(boardString(this.draft.discs, this.draft.turn), this.draft);
    update(
      this.element,
      choices(t("page-place"), brushes),
      choices(t("page-side-to-move"), turns),
      make(
        "div",
        {},
        button({ id: "clear-board" }, () => this.#change({ discs: new Map() }), t("page-clear")),
        button({ id: "reset-board" }, () => this.#change(startingDraft()), t("page-starting-position")),
      ),
      make(
        "div",
        {},
        button({ id: "cancel-set-up" }, () => this.edit(null), t("page-cancel")),
        button({ id: "finish-set-up", class: "primary" }, finish, t("page-analyse")),
      ),
    );
  }

  /** @param {Partial<Draft>} change */
  #change(change) {
    if (this.draft) this.edit({ ...this.draft, ...change });
  }
}

/** @returns {Draft} */
export function startingDraft() {
  return { discs: discsAfter(START, []), turn: "dark" };
}

/** @param {?Colour} brush */
function brushName(brush) {
  return brush ? colourName(brush) : t("page-empty");
}

/**
 * @param {string} id
 * @param {?Colour} colour
 * @param {boolean} isChosen
 * @param {() => void} choose
 */
function choice(id, colour, isChosen, choose) {
  const disc = make("i", { class: colour ?? "none" });
  return button({ id, "aria-pressed": String(isChosen) }, choose, disc, brushName(colour));
}

/**
 * @param {string} label
 * @param {HTMLElement[]} buttons
 */
function choices(label, buttons) {
  const caption = make("span", { "aria-hidden": "true" }, label);
  return make("div", { role: "group", "aria-label": label }, caption, ...buttons);
}
