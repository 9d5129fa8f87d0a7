// A review's graph of who led, which is also a slider through the game.

import { byId, make, set, shape } from "./dom.js";
import { colourName, t } from "./words.js";

/** @import { View } from "./view.js" */
/** @import { Review, ReviewedPosition } from "./protocol.js" */

/** A close game is not stretched to look like a wild one. */
const SMALLEST_RANGE = 12;

export class Graph {
  #element = byId("graph");
  #cursor = make("span", { class: "cursor" });
  #lead = make("span", { class: "lead" });
  /** @type {?Review} */
  #review = null;

  /** @param {(at: number) => void} goTo */
  constructor(goTo) {
    /** @param {PointerEvent} event */
    const follow = ({ clientX }) => {
      const { left, width } = this.#element.getBoundingClientRect();
      if (this.#review) goTo(Math.round(((clientX - left) / width) * (this.#review.positions.length - 1)));
    };
    this.#element.addEventListener("pointerdown", (event) => {
      this.#element.setPointerCapture(event.pointerId);
      follow(event);
    });
    this.#element.addEventListener("pointermove", (event) => {
      if (this.#element.hasPointerCapture(event.pointerId)) follow(event);
    });
  }

  /** @param {View} view */
  draw({ review, at }) {
    this.#element.hidden = !review;
    if (review && review !== this.#review) this.#element.replaceChildren(plot(review), this.#cursor, this.#lead);
    this.#review = review;
    const position = review?.positions[at];
    if (!review || !position) return;
    const last = review.positions.length - 1;
    this.#cursor.style.setProperty("left", `${(100 * at) / Math.max(last, 1)}%`);
    this.#lead.replaceChildren(leadText(position));
    set(this.#element, { "aria-valuemax": last, "aria-valuenow": at, "aria-valuetext": this.#lead });
  }
}

/** @param {ReviewedPosition} position */
function leadText({ lead, isExact }) {
  const values = { colour: colourName(lead > 0 ? "dark" : "light"), discs: Math.round(Math.abs(lead)) };
  if (values.discs === 0) return t("page-lead-none");
  return isExact ? t("page-lead-exact", values) : t("page-lead-estimated", values);
}

/**
 * Dark fills the graph from below, so the side that leads has more of it.
 * @param {Review} review
 */
function plot({ positions, mistakes }) {
  const range = 1.15 * Math.max(SMALLEST_RANGE, ...positions.map(({ lead }) => Math.abs(lead)));
  const x = (/** @type {number} */ at) => (100 * at) / Math.max(positions.length - 1, 1);
  const y = (/** @type {number} */ at) => 50 - (50 * positions[at].lead) / range;
  const line = positions.map((_, at) => `${x(at)},${y(at)}`).join(" ");
  const area = shape(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    shape("polygon", { points: `0,100 ${line} 100,100` }),
    shape("path", { d: "M0 50H100" }),
  );
  const markers = mistakes.map((at, index) => {
    // A marker is never wider than the distance to its nearest neighbour, so no two overlap at any size.
    const room = Math.min(at - (mistakes[index - 1] ?? -Infinity), (mistakes[index + 1] ?? Infinity) - at);
    const marker = make("span", { class: "marker" });
    Object.assign(marker.style, { left: `${x(at)}%`, top: `${y(at)}%`, maxWidth: `${Math.min(0.9 * x(room), 100)}%` });
    return marker;
  });
  return make("div", { class: "plot" }, area, ...markers);
}
