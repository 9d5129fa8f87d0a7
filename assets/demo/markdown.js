// Discord's markup, as elements.

import { addressOf } from "./api.js";
import { all, make } from "./dom.js";

/**
 * @typedef {import("./api.js").View} View
 * @typedef {[RegExp, (match: RegExpExecArray, view: View) => Node | string]} Rule
 */

/** Discord's address of a channel, or of a message in it. */
const PLACE = /^https:\/\/discord\.com\/channels\/(?:@me|\d+)\/(\d+)(?:\/(\d+))?\/?$/;

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60]];

/**
 * @param {number} seconds
 * @param {string} style
 * @returns {string}
 */
export function timeText(seconds, style) {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(undefined, TIME_STYLES[style]);
  const ahead = Math.round(seconds - Date.now() / 1000);
  const [unit, length] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(ahead / length), unit);
}

/** Brings every countdown up to date. */
export function tick() {
  for (const time of all(document, "time[data-style=R]")) {
    time.textContent = timeText(Number(time.dataset.seconds), "R");
  }
}

/**
 * @param {string} channel
 * @param {string} [message]
 * @returns {string}
 */
function addressOfPlace(channel, message) {
  return addressOf(message ? { channel, message } : { channel });
}

/**
 * @param {View} view
 * @param {string} id
 * @param {string} [message]
 * @returns {HTMLElement}
 */
function channelLink(view, id, message) {
  const name = view.channels.find((channel) => channel.id === id)?.name ?? "no access";
  return make("a", { class: "mention", href: addressOfPlace(id, message) }, `#${name}${message ? " › message" : ""}`);
}

/**
 * @param {string} url
 * @param {...(Node | string)} label
 * @returns {HTMLElement}
 */
export function outsideLink(url, ...label) {
  const href = /^https?:\/\//.test(url) && url;
  return make("a", { href, target: "_blank", rel: "noreferrer noopener" }, ...label);
}

/**
 * A link that stays in the demo if it leads to one of Discord's channels.
 * @param {string} url
 * @param {...(Node | string)} label
 * @returns {HTMLElement}
 */
export function labelledLink(url, ...label) {
  const place = PLACE.exec(url);
  return place ? make("a", { href: addressOfPlace(place[1], place[2]) }, ...label) : outsideLink(url, ...label);
}

/**
 * @param {string} url
 * @param {View} view
 * @returns {HTMLElement}
 */
function bareLink(url, view) {
  const place = PLACE.exec(url);
  return place ? channelLink(view, place[1], place[2]) : outsideLink(url, url);
}

/**
 * @param {import("./api.js").Role} role
 * @returns {string}
 */
export function roleLabel({ name }) {
  return name === "@everyone" ? name : `@${name}`;
}

/**
 * @param {"strong" | "em" | "u" | "s" | "mark"} tag
 * @returns {Rule[1]}
 */
const styled = (tag) => (match, view) => make(tag, {}, ...inline(match[1], view));

/** @type {Rule[]} */
const RULES = [
  [/\\([^\w\s]|_)/y, (match) => match[1]],
  [/`([^`]+)`/y, (match) => make("code", {}, match[1])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, styled("strong")],
  [/__((?:\\.|[^\\])+?)__/y, styled("u")],
  [/\*(?=\S)((?:\\.|[^\\*])+?)\*/y, styled("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, styled("em")],
  [/~~((?:\\.|[^\\])+?)~~/y, styled("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, styled("mark")],
  [/<@!?(\d+)>/y, (match, view) => {
    const name = view.users.find((user) => user.id === match[1])?.name ?? "unknown-user";
    return make("span", { class: "mention" }, `@${name}`);
  }],
  [/<@&(\d+)>/y, (match, view) => {
    const role = view.roles.find(({ id }) => id === match[1]);
    return make("span", { class: "mention" }, role ? roleLabel(role) : "@unknown-role");
  }],
  [/<#(\d+)>/y, (match, view) => channelLink(view, match[1])],
  [/<(\/[\w -]+):\d+>/y, (match) => make("span", { class: "mention" }, match[1])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, seconds, style = "f"]) =>
    make("time", { "data-seconds": seconds, "data-style": style }, timeText(Number(seconds), style))],
  [/https:\/\/discord\.com\/channels\/(?:@me|\d+)\/(\d+)(?:\/(\d+))?/y,
    (match, view) => channelLink(view, match[1], match[2])],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (match, view) => labelledLink(match[2], ...inline(match[1], view))],
  [/<(https?:\/\/[^\s<>]+)>/y, (match, view) => bareLink(match[1], view)],
  [/https?:\/\/[^\s<]+[^\s<.,:;)]/y, (match) => outsideLink(match[0], match[0])],
  // Without the selector, some fonts draw an emoji in the colour of the text.
  [/\p{Emoji_Presentation}/uy, (match) => `${match[0]}\uFE0F`],
  [/[A-Za-z0-9]+|[^]/uy, (match) => match[0]],
];

/**
 * @param {string} text
 * @param {View} view
 * @returns {(Node | string)[]}
 */
function inline(text, view) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of RULES) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      nodes.push(build(match, view));
      break;
    }
  }
  return nodes;
}

/** @type {[RegExp, string][]} */
const LINE_STYLES = [[/^-# /, "small"], [/^#{1,3} /, "heading"], [/^> /, "quote"], [/^[-*] /, "bullet"]];

/**
 * @param {string} text
 * @param {View} view
 * @returns {HTMLElement}
 */
export function markdown(text, view) {
  const blocks = text.split(/\n?```(?:\w*\n)?([^]*?)```\n?/).flatMap(/** @returns {HTMLElement[]} */ (part, index) => {
    if (index % 2) return [make("pre", {}, part)];
    return (part ? part.split("\n") : []).map((line) => {
      const [prefix, style] = LINE_STYLES.find(([prefix]) => prefix.test(line)) ?? ["", ""];
      return make("p", { class: style }, ...inline(line.replace(prefix, ""), view));
    });
  });
  const element = make("div", { class: "text" }, ...blocks);
  element.normalize();
  return element;
}
