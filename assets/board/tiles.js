// A game in the lobby: its position in small, who is playing, and how it stands.

import { button, make, shape } from "./dom.js";
import { COLOURS, opposite, placeOf } from "./position.js";
import { colourName, sentence, t } from "./words.js";

/** @import { Summary } from "./protocol.js" */

const GRID = [1, 2, 3, 4, 5, 6, 7].map((line) => `M${line} 0v8M0 ${line}h8`).join("");

/**
 * @param {Summary} summary
 * @param {() => unknown} onOpen
 */
export function gameTile(summary, onOpen) {
  const { id, names, discs, you, turn, opening } = summary;
  const title = you ? t("page-against", { name: names[opposite(you)] }) : t("page-versus", names);
  const counts = COLOURS.map((colour) => make("span", { class: `count ${colour}` }, String(discs[colour].length)));
  const score = t("page-score", { dark: discs.dark.length, light: discs.light.length });
  const text = make(
    "span",
    { class: "who" },
    make("span", { class: "name" }, title),
    make("span", { class: "caption" }, stateText(summary)),
    make(
      "span",
      { class: "standing" },
      make("span", { class: "counts", role: "img", "aria-label": score }, ...counts),
      opening && make("span", { class: "opening" }, opening),
    ),
  );
  const attributes = { id: `game-${id}`, class: "tile", "data-active": you !== null && turn === you };
  return make("li", {}, button(attributes, onOpen, thumbnail(summary), text));
}

/** @param {Summary} summary */
function stateText({ you, turn, result }) {
  if (!turn) return result ? sentence(result) : t("page-game-over");
  if (!you) return t("page-turn", { name: colourName(turn) });
  return turn === you ? t("page-your-move") : t("page-their-move");
}

/** @param {Summary} summary */
function thumbnail({ discs }) {
  const circles = COLOURS.flatMap((colour) =>
    discs[colour].map(placeOf).map(({ column, row }) => {
      return shape("circle", { class: colour, cx: column + 0.5, cy: row + 0.5, r: 0.42 });
    }),
  );
  const attributes = { class: "thumbnail", viewBox: "0 0 8 8", "aria-hidden": "true" };
  return shape("svg", attributes, shape("path", { d: GRID }), ...circles);
}
