// "Play on the board": the three steps that a member takes in Discord, taken for them.

import { click, command, showStatus } from "./api.js";
import { waitForView } from "./views.js";

/**
 * @typedef {import("./api.js").Answer} Answer
 * @typedef {import("./api.js").Message} Message
 */

const NO_ANSWER = "The bot has not answered. Please try again.";
/** The id of the Open board button, whose label depends on the language. */
const OPEN_BOARD = /^r1:page:/;

/** @param {Message} message */
function controlsOf(message) {
  return message.components.flatMap((row) => row.components);
}

/**
 * Does something, and waits for the bot's reply to it. A failure has been shown when this returns nothing.
 * @param {() => Promise<Answer>} act
 * @returns {Promise<Message | undefined>}
 */
async function replyTo(act) {
  const before = await waitForView((view) => view.ready && view);
  if (before && (await act()).error) return undefined;
  const known = new Set(before?.messages.map(({ id }) => id));
  const reply = before && await waitForView(({ member, messages }) =>
    messages.find((message) =>
      !known.has(message.id) && message.content && (message.private || message.command?.user === member)));
  if (!reply) showStatus(NO_ANSWER);
  return reply;
}

/** If the bot refuses a step, this stops there, and the reason is in the chat. */
export async function playOnBoard() {
  const board = await replyTo(() => command("reversi play", []));
  const open = board && controlsOf(board).find(({ custom_id: id }) => OPEN_BOARD.test(id ?? ""))?.custom_id;
  if (!open) return;
  const reply = await replyTo(() => click(board.id, open));
  const link = reply && controlsOf(reply).find(({ url }) => url)?.url;
  if (link) location.assign(link);
}
