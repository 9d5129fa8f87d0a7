// The links that switch member and channel.

import { addressOf } from "./api.js";
import { all, byId, make } from "./dom.js";

/**
 * @typedef {import("./api.js").Channel} Channel
 * @typedef {import("./api.js").View} View
 */

/** The latest ping that each member has seen in each channel. @type {Map<string, ?string>} */
const seenPings = new Map();

/**
 * Replaces a list of links if it has changed, and keeps the focus on the same one.
 * @param {string} id
 * @param {HTMLElement[]} children
 */
function showLinks(id, children) {
  const parent = byId(id);
  if (make("div", {}, ...children).innerHTML === parent.innerHTML) return;
  const focused = all(parent, "a, select").findIndex((link) => link === document.activeElement);
  parent.replaceChildren(...children);
  all(parent, "a, select")[focused]?.focus();
}

/**
 * @param {View} view
 * @param {import("./api.js").User} user
 * @returns {string}
 */
function rolesOf(view, user) {
  return view.roles.filter(({ id }) => user.roles.includes(id)).map(({ name }) => name).join(", ");
}

/** @param {View} view */
function showMembers(view) {
  const members = view.users.filter((user) => !user.bot);
  const links = members.map((user) => make(
    "a",
    { href: addressOf({ member: user.id }), title: rolesOf(view, user), "aria-current": user.id === view.member && "true" },
    user.name,
  ));
  showLinks("members", [make("span", { class: "small" }, "You are"), ...links]);
  const current = members.find(({ id }) => id === view.member);
  const roles = current && rolesOf(view, current);
  byId("roles").textContent = roles ? `Roles: ${roles}` : "";
}

/**
 * @param {View} view
 * @param {Channel} channel
 * @returns {boolean}
 */
function hasNewPing(view, { id, lastPing }) {
  return lastPing !== null && lastPing > (seenPings.get(`${view.member} ${id}`) ?? "");
}

/**
 * @param {View} view
 * @param {Channel} channel
 * @returns {HTMLElement}
 */
function channelLink(view, channel) {
  const { id, name, server, parent } = channel;
  return make(
    "a",
    { href: addressOf({ channel: id }), title: parent && name, "aria-current": id === view.channel && "true" },
    // Before the name, whose end may be cut off.
    hasNewPing(view, channel) && make("span", { class: "tag ping" }, "ping"),
    `${parent ? "↳" : server ? "#" : "@"} ${name}`,
  );
}

/**
 * A channel's link, and those of its threads, newest first. Where the links stand in one row, a menu
 * takes the place of all threads but the open one and the newest that calls for the member.
 * @param {View} view
 * @param {Channel} channel
 * @returns {HTMLElement[]}
 */
function withThreads(view, channel) {
  const threads = view.channels.filter(({ parent }) => parent === channel.id).reverse();
  if (!threads.length) return [channelLink(view, channel)];
  const calling = threads.find((thread) => hasNewPing(view, thread));
  const links = threads.map((thread) => {
    const link = channelLink(view, thread);
    link.classList.toggle("in-menu", thread !== calling && thread.id !== view.channel);
    return link;
  });
  const menu = make(
    "select",
    { "aria-label": `Threads of ${channel.name}` },
    make("option", { value: "", hidden: true }, threads.length === 1 ? "1 thread" : `${threads.length} threads`),
    ...threads.map((thread) => make("option", { value: thread.id }, thread.name, hasNewPing(view, thread) && " (ping)")),
  );
  menu.addEventListener("change", () => {
    location.hash = addressOf({ channel: menu.value });
    menu.value = "";
  });
  return [channelLink(view, channel), menu, ...links];
}

/** @param {View} view */
function showChannels(view) {
  const current = view.channels.find(({ id }) => id === view.channel);
  if (current) seenPings.set(`${view.member} ${current.id}`, current.lastPing);
  const servers = [...new Set(view.channels.map((channel) => channel.server))];
  showLinks("channels", servers.map((server) => {
    const channels = view.channels.filter((channel) => channel.server === server && !channel.parent);
    const name = server ?? "DMs";
    return make("section", { "aria-label": name }, make("h2", {}, name), ...channels.flatMap((it) => withThreads(view, it)));
  }));
}

/** @param {View} view */
export function showSwitches(view) {
  showMembers(view);
  showChannels(view);
}

/** Scrolls the list of channels to the open one. */
export function revealChannel() {
  const list = byId("channels");
  const link = list.querySelector("[aria-current]");
  if (!link) return;
  // `scrollIntoView` would also move the place from which Tab starts.
  const [own, frame] = [link, list].map((element) => element.getBoundingClientRect());
  list.scrollLeft += Math.min(own.left - frame.left, Math.max(0, own.right - frame.right));
  list.scrollTop += Math.min(own.top - frame.top, Math.max(0, own.bottom - frame.bottom));
}
