// The buttons under the board, and those that answer the status beside them.

import { button, byId, icon, make, update } from "./dom.js";
import { t } from "./words.js";

/** @import { Actions } from "./actions.js" */
/** @import { Attributes } from "./dom.js" */
/** @import { View } from "./view.js" */
/** @import { Control } from "./protocol.js" */

/**
 * The controls that act on the screen, and not only on the server.
 * @typedef {Record<"hint" | "share" | "backToGame" | "toggleReview" | "showSummary" | "nextMistake"
 *   | "nextOtherMistake" | "togglePunishment" | "analyse", () => unknown>} ScreenActions
 */

/**
 * @param {View} view
 * @param {Actions} actions
 * @param {ScreenActions} screen
 */
export function drawControls(view, actions, screen) {
  const controls = view.outcome ? afterGame(view, actions, screen) : duringGame(view, actions, screen);
  update(byId("controls"), ...(view.game.you ? [...controls, nextGame(view, actions)] : [analyse(view, screen)]));
  update(byId("answers"), ...answers(view, actions, screen));
}

/**
 * @param {View} view
 * @param {...Control} controls
 */
function offers({ game }, ...controls) {
  return controls.some((control) => game.controls.includes(control));
}

/**
 * @param {string} id
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} action
 * @param {boolean} isEnabled
 * @param {Attributes} [attributes]
 */
export function control(id, picture, label, action, isEnabled, attributes = {}) {
  const all = { id, "aria-disabled": !isEnabled && "true", ...attributes };
  return button(all, action, icon(picture), make("span", {}, label));
}

/**
 * @param {View} view
 * @param {Actions} actions
 */
function nextGame({ league, isYourTurn, isConnected, review }, actions) {
  if (!league || review) return null;
  const isEnabled = isConnected && league.next !== null;
  const attributes = { class: isEnabled && !isYourTurn && "primary", "aria-keyshortcuts": "N" };
  return control("next-game", "next", t("page-next-game"), () => actions.nextGame(), isEnabled, attributes);
}

/**
 * @param {View} view
 * @param {ScreenActions} screen
 */
function analyse({ canAnalyse, isConnected }, screen) {
  return canAnalyse && control("analyse-game", "analyse", t("page-analyse"), screen.analyse, isConnected);
}

/**
 * Those that come and go with the turn are dimmed and not removed, so that none moves under a thumb.
 * @param {View} view
 * @param {Actions} actions
 * @param {ScreenActions} screen
 */
function duringGame(view, actions, screen) {
  const can = (/** @type {Control[]} */ ...controls) => view.isConnected && offers(view, ...controls);
  const hasAi = view.game.level !== null;
  return [
    hasAi && control("hint", "hint", t("page-hint"), screen.hint, can("hint") && view.isYourTurn),
    hasAi && control("undo", "undo", t("page-undo"), () => actions.help("undo"), can("undo") && view.isYourTurn),
    !hasAi && control("draw", "draw", t("page-draw"), () => actions.send("offerDraw"), can("offerDraw")),
    control("resign", "resign", t("page-resign"), () => actions.resign(), can("resign", "abort")),
    offers(view, "watchLink") && control("share", "share", t("page-share"), screen.share, view.isConnected),
  ];
}

/**
 * @param {View} view
 * @param {Actions} actions
 * @param {ScreenActions} screen
 */
function afterGame(view, actions, screen) {
  const { game, review, isConnected, isReviewPending } = view;
  // An offer has an Accept button of its own, except while the member is looking back through the game.
  const isAskedElsewhere = offers(view, "acceptRematch") && (review !== null || view.isBrowsing);
  const lead = { class: (isAskedElsewhere || (!review && game.offer?.kind !== "rematch")) && "primary" };
  const canRematch = offers(view, "offerRematch", "acceptRematch");
  const reviewLabel = isReviewPending ? t("page-reviewing") : t("page-review");
  const reviewState = { "aria-pressed": String(review !== null), class: isReviewPending && "working" };
  return [
    offers(view, "newGame") &&
      control("new-game", "again", t("page-new-game"), () => actions.send("newGame"), isConnected, lead),
    (canRematch || game.offer?.kind === "rematch") &&
      control("rematch", "again", t("page-rematch"), () => actions.rematch(), isConnected && canRematch, lead),
    offers(view, "review") &&
      control("review", "review", reviewLabel, screen.toggleReview, !isReviewPending, reviewState),
    review && control("to-summary", "summary", t("page-summary"), screen.showSummary, !view.isSummary),
    !!review?.mistakes.length &&
      control("next-mistake", "mistake", t("page-next-mistake"), screen.nextMistake, true, { class: "primary" }),
    analyse(view, screen),
    offers(view, "share", "watchLink") && control("share", "share", t("page-share"), screen.share, isConnected),
  ];
}

/**
 * @param {View} view
 * @param {Actions} actions
 * @param {ScreenActions} screen
 */
function answers(view, actions, screen) {
  const primary = (/** @type {string} */ id) => ({ id, class: "primary" });
  if (view.review) return atMistake(view, actions, screen);
  if (view.isBrowsing) {
    return [!view.outcome && button(primary("back-to-game"), screen.backToGame, t("page-back-to-game"))];
  }
  if (offers(view, "acceptDraw")) {
    return [
      button(primary("accept-draw"), () => actions.sendForTurn("acceptDraw"), t("page-accept")),
      button({ id: "decline-draw" }, () => actions.sendForTurn("declineDraw"), t("page-decline")),
    ];
  }
  if (offers(view, "acceptRematch")) {
    return [button(primary("accept-rematch"), () => actions.rematch(), t("page-accept"))];
  }
  if (offers(view, "keepWaiting")) {
    return [button({ id: "wait-for-person" }, () => actions.keepWaiting(), t("page-keep-waiting"))];
  }
  return [view.canFollowRematch && button(primary("to-rematch"), () => actions.rematch(), t("page-to-rematch"))];
}

/**
 * @param {View} view
 * @param {Actions} actions
 * @param {ScreenActions} screen
 */
function atMistake({ review, at, punishment }, actions, screen) {
  if (!review) return [];
  const { retry, lesson, punishment: line } = review.positions[at];
  /** @type {(id: string, link: string, label: string) => HTMLElement} */
  const study = (id, link, label) => button({ id, "data-link": link }, () => actions.study(link), label);
  const playLabel = punishment ? t("page-leave-punishment") : t("page-play-punishment");
  return [
    line.length > 1 && button({ id: "punishment" }, screen.togglePunishment, playLabel),
    retry && study("retry", retry, t("page-try-again")),
    lesson && study("lesson", lesson.link, lesson.label),
    review.otherMistakes.includes(at) &&
      review.otherMistakes.length > 1 &&
      button({ id: "next-other-mistake", class: "quiet" }, screen.nextOtherMistake, t("page-next-other-mistake")),
  ];
}
