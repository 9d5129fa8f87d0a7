// The channel's messages, edited in place.

import { addressOf } from "./api.js";
import { controls, focusedPlace, focusPlace } from "./controls.js";
import { all, byId, make } from "./dom.js";
import { markdown, timeText } from "./markdown.js";

/**
 * @typedef {import("./api.js").Attachment} Attachment
 * @typedef {import("./api.js").Channel} Channel
 * @typedef {import("./api.js").Embed} Embed
 * @typedef {import("./api.js").Message} Message
 * @typedef {import("./api.js").View} View
 * @typedef {{ id: string, state: string, build: () => HTMLElement }} Entry
 */

const DISCORD_EPOCH = 1420070400000;

/**
 * The time of day at which something with this id was made.
 * @param {string} id
 * @returns {string}
 */
function timeOf(id) {
  return timeText((Number(BigInt(id) >> 22n) + DISCORD_EPOCH) / 1000, "t");
}

/**
 * @param {View} view
 * @returns {HTMLElement}
 */
function botName(view) {
  return make("strong", {}, view.users.find((user) => user.bot)?.name);
}

/**
 * @param {Attachment} file
 * @returns {HTMLElement}
 */
function attachment({ filename, description, size, url }) {
  if (/\.(png|gif)$/.test(filename)) return make("img", { src: url, alt: description ?? filename });
  return make("a", { class: "file", href: url, download: filename }, `${filename} (${Math.ceil(size / 1000)} KB)`);
}

/**
 * @param {Embed} embed
 * @param {Attachment | undefined} image
 * @param {View} view
 * @returns {HTMLElement}
 */
function card(embed, image, view) {
  const fields = (embed.fields ?? []).map(({ name, value, inline }) =>
    make("div", { class: inline ? "field inline" : "field" }, make("strong", {}, name), markdown(value, view)));
  const element = make(
    "div",
    { class: "embed" },
    embed.title && make("h2", {}, embed.title),
    embed.description && markdown(embed.description, view),
    ...fields,
    image && attachment(image),
    embed.footer && make("p", { class: "small" }, embed.footer.text),
  );
  if (embed.color) element.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return element;
}

/**
 * @param {Message} message
 * @param {View} view
 * @returns {HTMLElement}
 */
function article(message, view) {
  const { command, content, embeds, files, components } = message;
  const asker = view.users.find((user) => user.id === command?.user);
  const images = embeds.map((embed) => files.find((file) => embed.image?.url === `attachment://${file.filename}`));
  const thread = view.channels.find((channel) => channel.id === message.id);
  const blank = !content && !embeds.length && !files.length && !components.length;
  return make(
    "article",
    { class: [message.pinged && "pinged", message.private && "private"].filter(Boolean).join(" ") },
    command && make("p", { class: "small" }, `${asker?.name} used `, make("span", { class: "mention" }, `/${command.name}`)),
    make(
      "p",
      { class: "author" },
      botName(view),
      make("span", { class: "tag" }, "BOT"),
      make("span", { class: "small" }, timeOf(message.id), message.edits > 0 && " (edited)"),
    ),
    blank ? make("p", { class: "small" }, "Thinking…") : markdown(content, view),
    ...files.filter((file) => !images.includes(file)).map(attachment),
    ...embeds.map((embed, index) => card(embed, images[index], view)),
    components.length > 0 && controls(message),
    thread && make("a", { class: "file", href: addressOf({ channel: thread.id }) }, `Thread: ${thread.name} ›`),
    message.private && make("p", { class: "small" }, "Only you can see this"),
  );
}

/**
 * @param {Channel} thread
 * @param {View} view
 * @returns {HTMLElement}
 */
function threadNotice({ id, name }, view) {
  return make(
    "article",
    { class: "notice" },
    botName(view),
    " started a thread: ",
    make("a", { href: addressOf({ channel: id }) }, name),
    " ",
    make("span", { class: "small" }, timeOf(id)),
  );
}

/**
 * The channel's messages, and a line for each thread that has no message to hang from, oldest first.
 * @param {View} view
 * @returns {Entry[]}
 */
function entries(view) {
  const threads = new Map(view.channels.filter(({ parent }) => parent === view.channel).map((it) => [it.id, it]));
  const messages = view.messages.map((message) => ({
    id: message.id,
    state: [view.member, message.edits, threads.has(message.id)].join(),
    build: () => article(message, view),
  }));
  for (const { id } of messages) threads.delete(id);
  const notices = [...threads.values()].map((thread) =>
    ({ id: thread.id, state: [view.member, thread.name].join(), build: () => threadNotice(thread, view) }));
  return [...messages, ...notices].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
}

/**
 * Shows `view`'s messages, rebuilding only those that changed. The focus keeps its place.
 * @param {View} view
 */
export async function showMessages(view) {
  const list = byId("messages");
  const shown = new Map(all(list, "article").map((element) => [element.dataset.id, element]));
  const elements = entries(view).map(({ id, state, build }) => {
    const old = shown.get(id);
    if (old?.dataset.state === state) return old;
    const element = build();
    Object.assign(element.dataset, { id, state });
    return element;
  });
  // A picture that arrives after its message would make the buttons jump.
  const pictures = elements.filter((element) => !element.isConnected).flatMap((e) => [...e.querySelectorAll("img")]);
  await Promise.allSettled(pictures.map((picture) => picture.decode()));

  const hadFocus = list.contains(document.activeElement);
  for (const [index, element] of elements.entries()) {
    const old = shown.get(element.dataset.id);
    shown.delete(element.dataset.id);
    if (old === element) continue;
    const place = old && focusedPlace(old);
    if (old) old.replaceWith(element);
    else if (index) elements[index - 1].after(element);
    else list.prepend(element);
    if (place) focusPlace(element, place);
  }
  shown.forEach((gone) => gone.remove());
  if (hadFocus && !list.contains(document.activeElement)) byId("scroller").focus({ preventScroll: true });
}
