// How a tournament stands, in words, with times in the reader's own zone.

import { make } from "./dom.js";
import { serverNow } from "./server-time.js";
import { language, sentence, t } from "./words.js";

/** @import { League } from "./league.js" */
/** @import { ServerTime, Timed, Tournament } from "./protocol.js" */

/** A pause between rounds may be shorter than a minute. */
const SECONDS_WITHIN = 10 * 60_000;

/** @param {Tournament} tournament */
export function progressText({ progress }) {
  return timedText(progress);
}

/**
 * What a player who has nothing to play is waiting for.
 * @param {?Tournament} tournament
 * @param {?League} league
 */
export function waitingText(tournament, league) {
  if (league) return league.next ? null : t("page-opponents-to-move");
  return tournament?.waiting ? timedText(tournament.waiting) : null;
}

/** @param {Timed} timed */
function timedText({ text, time }) {
  return sentence(text, time === null ? {} : { time: make("time", {}, timeText(time)) });
}

/** @param {ServerTime} time */
function timeText(time) {
  const [then, now] = [new Date(time), new Date(serverNow())];
  // The browser knows the reader's country, as in en-GB, and so how they write times.
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  if (time - now.getTime() < SECONDS_WITHIN) return then.toLocaleTimeString(locale);
  const isToday = then.toDateString() === now.toDateString();
  return then.toLocaleString(locale, { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
}
