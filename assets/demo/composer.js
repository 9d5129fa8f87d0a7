// The slash-command box. It knows only what the bot registered.

import { command, showStatus } from "./api.js";
import { all, byId, make } from "./dom.js";
import { translated } from "./languages.js";
import { roleLabel } from "./markdown.js";
import { findChoices, splitOptions } from "./typing.js";

/**
 * @typedef {import("./api.js").Entry} Entry
 * @typedef {import("./api.js").Option} Option
 * @typedef {import("./api.js").View} View
 * @typedef {{ label: string, detail?: string, take: () => void }} Suggestion
 * @typedef {{ option: Option, input: HTMLInputElement | HTMLSelectElement }} Field
 */

const KIND = { subcommand: 1, group: 2, integer: 4, boolean: 5, user: 6, channel: 7, role: 8, number: 10, file: 11 };

const box = /** @type {HTMLInputElement} */ (byId("command"));
const list = byId("suggestions");

/** @type {View | undefined} */
let view;
/** @type {{ name: string, fields: Field[], problem?: string } | undefined} */
let chosen;
/** @type {Suggestion[]} */
let suggestions = [];
let highlighted = -1;

/**
 * Every command that can be run, under its full name.
 * @param {Option[]} commands
 * @returns {Option[]}
 */
function leaves(commands) {
  return commands.flatMap((parent) => {
    const children = (parent.options ?? []).filter(({ type }) => type === KIND.subcommand || type === KIND.group);
    if (!children.length) return [parent];
    return leaves(children).map((leaf) => ({ ...leaf, name: `${parent.name} ${leaf.name}` }));
  });
}

/**
 * @param {Suggestion[]} offered
 * @param {number} [first] the one that Enter takes
 */
function suggest(offered, first = -1) {
  [suggestions, highlighted] = [offered, first];
  list.hidden = !offered.length;
  list.replaceChildren(...offered.map(({ label, detail, take }, index) => {
    const attributes = { role: "option", id: `suggestion-${index}`, "aria-selected": String(index === first) };
    const item = make("li", attributes, make("strong", {}, label), detail && make("span", { class: "small" }, detail));
    item.addEventListener("mousedown", (event) => event.preventDefault());
    item.addEventListener("click", take);
    return item;
  }));
  list.children[first]?.scrollIntoView({ block: "nearest" });
  for (const input of all(byId("composer"), "[role=combobox]")) {
    const open = input === document.activeElement && offered.length > 0;
    input.setAttribute("aria-expanded", String(open));
    input.setAttribute("aria-activedescendant", open && first >= 0 ? `suggestion-${first}` : "");
  }
}

function suggestCommands() {
  if (chosen) return;
  const words = box.value.toLowerCase().replace("/", "").split(" ");
  const matching = leaves(view?.commands.map(translated) ?? []).filter(({ name }) => words.every((word) => name.includes(word)));
  const offered = matching.map((leaf) => ({ label: `/${leaf.name}`, detail: leaf.description, take: () => choose(leaf) }));
  suggest(box.value ? offered : [], 0);
}

/**
 * @param {Field} field
 * @returns {Entry | undefined}
 */
function entry({ option, input }) {
  const file = input instanceof HTMLInputElement && input.files?.[0];
  if (file) return { file };
  if (!input.value) return undefined;
  return option.type === KIND.user ? { user: input.value } : { text: input.dataset.value ?? input.value };
}

/**
 * @param {Field[]} fields
 * @returns {[string, Entry][]}
 */
function entries(fields) {
  return fields.flatMap((field) => {
    const value = entry(field);
    return value ? [[field.option.name, value]] : [];
  });
}

/** @param {Field} field */
async function complete({ option, input }) {
  if (!chosen) return;
  const typing = input.value;
  const others = chosen.fields.filter((other) => other.input !== input && other.option.type !== KIND.file);
  const { choices = [] } = await command(chosen.name, [...entries(others), [option.name, { typing }]]);
  if (input.value !== typing || input !== document.activeElement) return;
  suggest(choices.map(({ name, value }) => ({
    label: name,
    take() {
      [input.value, input.dataset.value] = [name, String(value)];
      suggest([]);
    },
  })));
}

/**
 * @param {Option} option
 * @returns {import("./api.js").Choice[] | undefined}
 */
function choicesOf({ type, choices }) {
  if (choices?.length) return choices;
  if (type === KIND.boolean) return [{ name: "True", value: "true" }, { name: "False", value: "false" }];
  if (type === KIND.user) return view?.users.map(({ id, name }) => ({ name, value: id }));
  if (type === KIND.role) return view?.roles.map((role) => ({ name: roleLabel(role), value: role.id }));
  if (type !== KIND.channel) return undefined;
  const server = view?.channels.find(({ id }) => id === view?.channel)?.server;
  const channels = view?.channels.filter((channel) => channel.server === server && !channel.parent);
  return channels?.map(({ id, name }) => ({ name: `#${name}`, value: id }));
}

/**
 * The attributes by which an input takes only what its option does.
 * @param {Option} option
 * @returns {Record<string, string | number | undefined>}
 */
function constraints({ type, autocomplete, min_value, max_value, min_length, max_length }) {
  if (type === KIND.file) return { type: "file" };
  // A suggestion's name is text, whatever its value.
  if (autocomplete) return { type: "text" };
  if (type !== KIND.integer && type !== KIND.number) return { type: "text", minlength: min_length, maxlength: max_length };
  return { type: "number", min: min_value, max: max_value, step: type === KIND.integer ? 1 : "any" };
}

/**
 * @param {Option} option
 * @returns {Field}
 */
function field(option) {
  const attributes = { name: option.name, required: option.required, title: option.description };
  const choices = choicesOf(option)?.map(({ name, value }) => make("option", { value }, name));
  if (choices) return { option, input: make("select", attributes, make("option", {}, ""), ...choices) };
  const input = make("input", { ...attributes, ...constraints(option), placeholder: option.description });
  if (option.autocomplete) {
    input.setAttribute("role", "combobox");
    input.setAttribute("aria-controls", list.id);
    input.addEventListener("focus", () => complete({ option, input }));
    input.addEventListener("input", () => {
      delete input.dataset.value;
      complete({ option, input });
    });
  }
  return { option, input };
}

/** @param {Option} [leaf] none goes back to choosing a command */
function showFields(leaf) {
  chosen = leaf && { name: leaf.name, fields: (leaf.options ?? []).map(field) };
  const fields = chosen?.fields ?? [];
  byId("options").hidden = !fields.length;
  byId("options").replaceChildren(...fields.map(({ option, input }) =>
    make("label", {}, option.required ? `${option.name} (required)` : option.name, input)));
  suggest([]);
}

/** @param {Option} leaf */
function choose(leaf) {
  showFields(leaf);
  box.value = `/${leaf.name}`;
  (chosen?.fields[0]?.input ?? box).focus();
}

/**
 * Puts options that were typed after a command into its fields.
 * @param {Field[]} fields
 * @param {string} typed
 * @returns {string} what is wrong with them, if anything
 */
function fill(fields, typed) {
  const problems = [];
  for (const [name, value] of splitOptions(typed, fields.map(({ option }) => option.name))) {
    const target = name ? fields.find(({ option }) => option.name === name) : fields[0];
    if (!target || target.option.type === KIND.file) {
      problems.push(`“${value}” fits no option of this command.`);
      continue;
    }
    const fitting = findChoices(choicesOf(target.option) ?? [{ name: value, value }], value);
    if (fitting.length === 1) target.input.value = String(fitting[0].value);
    else if (fitting.length) problems.push(`“${value}” could be ${fitting.map(({ name }) => name).join(" or ")}.`);
    else problems.push(`“${value}” is not a choice of ${target.option.name}.`);
    // The browser empties a number field that is given anything else.
    if (target.input.type === "number" && !target.input.value) problems.push(`“${value}” is not a number.`);
  }
  return problems.join(" ");
}

function clear() {
  showFields();
  box.value = "";
  box.focus();
}

async function send() {
  if (!chosen && suggestions.length) suggestions[Math.max(highlighted, 0)].take();
  if (!chosen) return showStatus("Only slash commands work here. Type / to see them.");
  if (chosen.problem) return showStatus(chosen.problem);
  const sent = chosen;
  if (!sent.fields.every(({ input }) => input.reportValidity())) return;
  const { error } = await command(sent.name, entries(sent.fields));
  if (!error && chosen === sent) clear();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const takes = event.key === "Enter" || (event.key === "Tab" && !event.shiftKey);
  if (step && suggestions.length) {
    suggest(suggestions, (Math.max(highlighted, step < 0 ? 0 : -1) + step + suggestions.length) % suggestions.length);
  } else if (takes && suggestions[highlighted]) {
    suggestions[highlighted].take();
  } else if (event.key === "Enter" && event.target instanceof HTMLSelectElement) {
    send();
  } else if (event.key === "Escape") {
    clear();
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {View} latest */
export function updateComposer(latest) {
  view = latest;
}

box.addEventListener("input", () => {
  // The focus stays here, so that options can be typed after a whole command's name.
  const typed = box.value.trimStart();
  const leaf = leaves(view?.commands.map(translated) ?? []).find(({ name }) => typed.startsWith(`/${name} `));
  showFields(leaf);
  if (chosen) chosen.problem = fill(chosen.fields, typed.slice(chosen.name.length + 1));
  suggestCommands();
});
byId("options").addEventListener("input", () => delete chosen?.problem);
box.addEventListener("focus", suggestCommands);
byId("composer").addEventListener("keydown", onKey);
byId("composer").addEventListener("focusout", () => suggest([]));
byId("send").addEventListener("mousedown", (event) => event.preventDefault());
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  send();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !(event.target instanceof HTMLInputElement)) box.focus();
});
