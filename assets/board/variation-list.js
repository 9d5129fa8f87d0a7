// The analysis board's list of moves: the main line, with each variation under the move that it replaces.

import { button, icon, make, update } from "./dom.js";
import { squaresOf } from "./variations.js";
import { colourName, sentence, t } from "./words.js";

/** @import { Step, Variations } from "./variations.js" */

export class VariationList {
  element = make("div", { id: "variations", role: "group", "aria-label": t("page-moves") });
  /** @type {?{ tree: Variations, step: Step }} */
  #shown = null;
  /** @type {Map<string, Step>} By their moves, since a button may outlive the step that it was made for. */
  #steps = new Map();
  #goTo;
  #remove;

  /**
   * @param {(step: Step) => void} goTo
   * @param {(step: Step) => unknown} remove
   */
  constructor(goTo, remove) {
    this.#goTo = goTo;
    this.#remove = remove;
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /** @param {?{ tree: Variations, step: Step }} shown */
  draw(shown) {
    const hadFocus = this.element.contains(document.activeElement);
    const hasMoved = shown?.step !== this.#shown?.step;
    this.#shown = shown && { ...shown };
    this.#steps.clear();
    if (!shown) return update(this.element);
    const { tree } = shown;
    const notes = (tree.heading.notes ?? []).map((note) => make("p", { class: "note" }, sentence(note)));
    const advice = tree.root.children.length === 0 && make("p", { class: "note" }, t("page-analysis-advice"));
    update(this.element, ...notes, advice, ...this.#lineAfter(tree, tree.root));
    if (hadFocus && hasMoved) this.#tabStop?.focus({ preventScroll: true });
    if (hasMoved) this.#reveal();
  }

  /** @returns {?HTMLElement} */
  get #tabStop() {
    return this.element.querySelector("[tabindex='0']");
  }

  /**
   * @param {Variations} tree
   * @param {Step} from
   * @returns {HTMLElement[]}
   */
  #lineAfter(tree, from) {
    const next = tree.next(from);
    const others = from.children.filter((child) => child !== next).map((child) => this.#variation(tree, child));
    return next ? [...this.#move(next), ...others, ...this.#lineAfter(tree, next)] : others;
  }

  /**
   * @param {Variations} tree
   * @param {Step} first
   */
  #variation(tree, first) {
    const [moves, number] = [squaresOf(first.plies), first.plies.length];
    const label = t("page-delete-variation", { number, square: moves.slice(-2) });
    // From the keyboard, the button beside the steps does the same.
    const attributes = { class: "quiet delete", tabindex: -1, "aria-label": label, "data-deletes": moves };
    const remove = button(attributes, this.#withStep(moves, this.#remove), icon("close"));
    const line = make("div", {}, ...this.#move(first), ...this.#lineAfter(tree, first));
    return make("div", { class: "variation", role: "group", "aria-label": t("page-variation") }, line, remove);
  }

  /** @param {Step} step */
  #move(step) {
    const [moves, number] = [squaresOf(step.plies), step.plies.length];
    const { colour, square, forcesPass } = step.plies[number - 1];
    const current = this.#shown?.step;
    this.#steps.set(moves, step);
    const attributes = {
      class: "move",
      tabindex: step === (current?.parent ? current : current?.children[0]) ? 0 : -1,
      "aria-label": t("page-move", { number, colour: colourName(colour), square }),
      "aria-current": step === current && "step",
      "data-moves": moves,
    };
    const disc = make("i", { class: colour, "data-number": number });
    const move = button(attributes, this.#withStep(moves, this.#goTo), disc, square);
    return forcesPass ? [move, make("span", { class: "pass" }, t("page-pass"))] : [move];
  }

  /**
   * @param {string} moves
   * @param {(step: Step) => unknown} action
   */
  #withStep(moves, action) {
    return () => {
      const step = this.#steps.get(moves);
      return step && action(step);
    };
  }

  /** Unlike `scrollIntoView`, this cannot scroll the page or the frame around it. */
  #reveal() {
    const [list, move] = [this.element, this.#shown?.step.parent ? this.#tabStop : null];
    if (!move) return list.scrollTo({ top: 0 });
    const [top, bottom] = [move.offsetTop, move.offsetTop + move.offsetHeight];
    if (top < list.scrollTop || bottom > list.scrollTop + list.clientHeight) {
      list.scrollTo({ top: (top + bottom - list.clientHeight) / 2 });
    }
  }
}
