// What a review opens with: the reader's accuracy, their costliest moves, and one thing done well.

import { button, byId, icon, make, update } from "./dom.js";
import { opposite } from "./position.js";
import { sentence, t } from "./words.js";

/** @import { View } from "./view.js" */
/** @import { Highlight } from "./protocol.js" */

/**
 * @param {View} view
 * @param {(at: number) => void} goTo
 */
export function drawSummary({ game, review, isSummary }, goTo) {
  const summary = byId("summary");
  summary.hidden = !isSummary;
  if (!review || !isSummary) return update(summary);
  const { accuracy, heading, costliest, wellPlayed, otherMistakes, key } = review;
  const you = game.you ?? "dark";
  /** @type {(highlight: Highlight, id: string, mark: Node | string) => HTMLElement} */
  const entry = ({ index, text }, id, mark) => {
    const parts = [make("b", { "aria-hidden": "true" }, mark), make("span", {}, sentence(text)), icon("next")];
    return button({ id, class: "highlight" }, () => goTo(index), ...parts);
  };
  const entries = costliest.map((move, rank) => make("li", {}, entry(move, `costliest-${rank + 1}`, String(rank + 1))));
  const ownAccuracy = accuracy[you] && make("p", { id: "accuracy" }, accuracy[you]);
  const theirs = t("page-mistakes-of", { name: game.players[opposite(you)].name });
  update(
    summary,
    make("header", {}, make("h2", {}, sentence(heading)), ownAccuracy),
    entries.length > 0 && make("ol", {}, ...entries),
    wellPlayed && entry(wellPlayed, "well-played", icon("done")),
    make("p", { id: "review-key" }, sentence(key)),
    otherMistakes.length > 0 &&
      button({ id: "other-mistakes", class: "quiet" }, () => goTo(otherMistakes[0]), make("span", {}, theirs)),
  );
}
