// Follows what the chosen member sees.

import { updateActivity } from "./activity.js";
import { addressOf, command, seat, showStatus } from "./api.js";
import { updateComposer } from "./composer.js";
import { all, byId } from "./dom.js";
import { showLanguages } from "./languages.js";
import { tick } from "./markdown.js";
import { showMessages } from "./messages.js";
import { playOnBoard } from "./quick-start.js";
import { revealChannel, showSwitches } from "./switches.js";
import { publishView } from "./views.js";

/** @typedef {import("./api.js").View} View */

/** @type {EventSource | undefined} */
let events;
/** @type {View | undefined} */
let shown;
let drawing = Promise.resolve();

/**
 * The member after the current one.
 * @param {View} view
 * @returns {import("./api.js").User}
 */
function rival(view) {
  const members = view.users.filter((user) => !user.bot);
  return members[(members.findIndex((user) => user.id === view.member) + 1) % members.length];
}

/**
 * A message that has just become the member's to play on: a picture with controls, which names them.
 * @param {View} view
 * @returns {import("./api.js").Message | undefined}
 */
function newBoard(view) {
  const pictured = new Set(shown?.messages.filter(({ files }) => files.length).map(({ id }) => id));
  return view.messages.findLast(({ id, files, components, content }) =>
    !pictured.has(id) && files.length && components.length && content.includes(`<@${view.member}>`));
}

/** @param {?string | undefined} id */
function bringIntoView(id) {
  all(document, "article").find((article) => article.dataset.id === id)?.scrollIntoView({ block: "end" });
}

/** @param {View} view */
async function show(view) {
  const scroller = byId("scroller");
  const channel = view.channels.find(({ id }) => id === view.channel);
  const arrived = shown?.channel !== view.channel || shown.member !== view.member;
  const latest = view.messages.at(-1);
  const answersMe = latest && latest.id !== shown?.messages.at(-1)?.id && (latest.private || latest.command?.user === view.member);
  const board = arrived ? undefined : newBoard(view);
  shown = view;
  byId("title").textContent = channel?.server ? `${channel.server} · #${channel.name}` : `DM · ${channel?.name}`;
  for (const starter of all(document, "[data-opponent]")) starter.textContent = `Challenge ${rival(view).name}`;
  showSwitches(view);
  showLanguages(view);
  if (arrived) revealChannel();
  updateComposer(view);
  updateActivity(view);
  publishView(view);
  await showMessages(view);
  // The list is laid out from the bottom, where 0 is the newest message.
  if (arrived || answersMe) scroller.scrollTop = 0;
  bringIntoView(board?.id);
}

function jumpToLinkedMessage() {
  // A view of the channel that was left may still have been on its way.
  if (shown?.channel !== seat().channel) return;
  const id = new URLSearchParams(location.hash.slice(1)).get("message");
  bringIntoView(id);
  if (id) history.replaceState(null, "", addressOf({}));
}

/** A hidden tab lets go of its stream: a browser allows only six to one site. */
function connect() {
  events?.close();
  if (document.hidden && shown) return;
  events = new EventSource(`/page/events?${new URLSearchParams(seat())}`);
  events.onopen = () => showStatus("");
  events.onerror = () => showStatus("The demo is not running. Start it again, and this page will reconnect.");
  events.onmessage = (event) => {
    drawing = drawing.then(() => show(JSON.parse(event.data))).then(jumpToLinkedMessage).catch(reportError);
  };
}

for (const starter of all(document, "[data-command]")) {
  starter.addEventListener("click", () => {
    const { command: name = "", opponent } = starter.dataset;
    command(name, opponent && shown ? [[opponent, { user: rival(shown).id }]] : []);
  });
}
byId("play-on-board").addEventListener("click", async () => {
  const starter = byId("play-on-board");
  if (starter.ariaDisabled) return;
  starter.ariaDisabled = "true";
  await playOnBoard();
  starter.ariaDisabled = null;
});
addEventListener("hashchange", connect);
document.addEventListener("visibilitychange", connect);
setInterval(tick, 1000);
connect();
