// The list of moves, and the buttons that step through it.

import { button, byId, make, set, update } from "./dom.js";
import { opposite } from "./position.js";
import { colourName, t } from "./words.js";

/** @import { View } from "./view.js" */

const STEPS = { first: -Infinity, previous: -1, next: 1, last: Infinity };

export class MoveList {
  #list = byId("moves");
  #at = 0;
  #goTo;

  /** @param {(at: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    for (const [id, step] of Object.entries(STEPS)) byId(id).addEventListener("click", () => goTo(this.#at + step));
    new ResizeObserver(() => this.#reveal()).observe(this.#list);
  }

  /** @param {View} view */
  draw({ plies, at, review }) {
    const hadFocus = this.#list.contains(document.activeElement);
    const hasMoved = at !== this.#at;
    this.#at = at;
    // A review is about the move that comes next, so that is the one to mark.
    const offset = review ? 1 : 0;
    const current = at + offset;
    const tabStop = Math.min(Math.max(current, 1), plies.length);
    const items = plies.flatMap(({ colour, square, forcesPass }, index) => {
      const number = index + 1;
      const attributes = {
        id: `move-${number}`,
        class: review?.mistakes.includes(index) && "mistake",
        tabindex: number === tabStop ? 0 : -1,
        "aria-label": t("page-move", { number, colour: colourName(colour), square }),
        "aria-current": number === current && "step",
        "data-number": number,
        // It makes the button differ when its action does, so that `update` replaces it.
        "data-goes-to": number - offset,
      };
      const label = [make("i", { class: colour }), square];
      const move = make("li", { class: colour }, button(attributes, () => this.#goTo(number - offset), ...label));
      return forcesPass ? [move, make("li", { class: `pass ${opposite(colour)}` }, t("page-pass"))] : [move];
    });
    update(this.#list, ...items);
    for (const [id, step] of Object.entries(STEPS)) {
      set(byId(id), { "aria-disabled": at === (step < 0 ? 0 : plies.length) && "true" });
    }
    if (hadFocus) document.getElementById(`move-${tabStop}`)?.focus({ preventScroll: true });
    if (hasMoved) this.#reveal();
  }

  /** Unlike `scrollIntoView`, this cannot scroll the page or the frame around it. */
  #reveal() {
    const item = this.#list.querySelector("[tabindex='0']")?.parentElement;
    if (!item) return;
    this.#list.scrollTo({
      left: item.offsetLeft + (item.offsetWidth - this.#list.clientWidth) / 2,
      top: item.offsetTop + (item.offsetHeight - this.#list.clientHeight) / 2,
    });
  }
}
