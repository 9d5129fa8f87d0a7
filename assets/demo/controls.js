// A message's buttons and menus. Each message is one Tab stop; the arrow keys move inside it.

import { launchActivity } from "./activity.js";
import { click } from "./api.js";
import { all, make } from "./dom.js";
import { labelledLink } from "./markdown.js";

/**
 * @typedef {import("./api.js").Control} Control
 * @typedef {import("./api.js").Message} Message
 */

const BUTTON = 2;
const STYLES = ["", "primary", "secondary", "success", "danger"];

/**
 * @param {Control} control
 * @param {Message} message
 * @returns {HTMLElement}
 */
function button(control, message) {
  const label = [control.emoji?.name, control.label].filter(Boolean).join(" ");
  const element = control.url
    ? labelledLink(control.url, `${label} ↗`)
    : make("button", { disabled: control.disabled }, label);
  element.className = `control ${STYLES[control.style ?? 0] ?? "secondary"}`;
  const id = control.custom_id;
  element.addEventListener("click", async () => {
    if (id && (await click(message.id, id)).launched) launchActivity();
  });
  return element;
}

/**
 * @param {Control} control
 * @param {Message} message
 * @returns {HTMLElement}
 */
function menu(control, message) {
  const entries = control.options ?? [];
  const prompt = control.placeholder ?? "Make a selection";
  const select = make(
    "select",
    { class: "control", "aria-label": prompt, disabled: control.disabled },
    make("option", { value: "", hidden: true }, prompt),
    ...entries.map(({ label, value, description, default: selected }) =>
      make("option", { value, selected }, description ? `${label} — ${description}` : label)),
  );
  const shown = select.value;
  select.addEventListener("change", async () => {
    await click(message.id, control.custom_id ?? "", [select.value]);
    select.value = shown;
  });
  return select;
}

/**
 * @param {ParentNode} parent
 * @returns {HTMLElement[][]}
 */
function grid(parent) {
  const rows = all(parent, ".row").map((row) => all(row, ".control:not(:disabled)"));
  return rows.filter((row) => row.length);
}

/**
 * The row and column of the control that has the focus.
 * @param {ParentNode} parent
 * @returns {[number, number] | undefined}
 */
export function focusedPlace(parent) {
  const columns = grid(parent).map((row) => row.findIndex((control) => control === document.activeElement));
  const row = columns.findIndex((column) => column >= 0);
  return row < 0 ? undefined : [row, columns[row]];
}

/**
 * Focuses the control nearest to a place, and says whether there is one.
 * @param {ParentNode} parent
 * @param {[number, number]} place
 * @returns {boolean}
 */
export function focusPlace(parent, [row, column]) {
  const rows = grid(parent);
  const at = Math.max(0, Math.min(row, rows.length - 1));
  const target = rows[at]?.[Math.min(column, rows[at].length - 1)];
  target?.focus({ preventScroll: true });
  return Boolean(target);
}

/**
 * @param {HTMLElement} group
 * @param {KeyboardEvent} event
 */
function moveFocus(group, event) {
  const place = focusedPlace(group);
  if (!place || !event.key.startsWith("Arrow") || event.altKey) return;
  // This also keeps a closed menu from choosing an entry on its way past.
  event.preventDefault();
  const [row, column] = place;
  const order = grid(group).flat();
  const step = event.key === "ArrowLeft" || event.key === "ArrowUp" ? -1 : 1;
  if (event.key === "ArrowUp" || event.key === "ArrowDown") focusPlace(group, [row + step, column]);
  else order.at((order.indexOf(grid(group)[row][column]) + step) % order.length)?.focus();
  document.activeElement?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Message} message
 * @returns {HTMLElement}
 */
export function controls(message) {
  const rows = message.components.map(({ components }) =>
    make("div", { class: "row" }, ...components.map((c) => (c.type === BUTTON ? button : menu)(c, message))));
  const group = make("div", { class: "controls", role: "toolbar", "aria-label": "Buttons; use the arrow keys" }, ...rows);
  /** @param {?EventTarget} stop */
  const setTabStop = (stop) => all(group, ".control").forEach((c) => (c.tabIndex = c === stop ? 0 : -1));
  setTabStop(grid(group)[0]?.[0]);
  group.addEventListener("focusin", (event) => setTabStop(event.target));
  group.addEventListener("keydown", (event) => moveFocus(group, event));
  return group;
}
