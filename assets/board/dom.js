/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, Node | string | number | boolean | null | undefined>} Attributes */

const SVG = "http://www.w3.org/2000/svg";
const ICONS = new URL("icons.svg", import.meta.url);

/**
 * Sets attributes, and removes those that are false or absent. A node stands for its text.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (value instanceof Node) element.setAttribute(name, value.textContent ?? "");
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @param {...Child} children */
export function join(...children) {
  const fragment = new DocumentFragment();
  for (const child of children) if (child) fragment.append(child);
  return fragment;
}

/**
 * Makes an element. Strings become text nodes, so nothing that a member typed is ever markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  element.append(join(...children));
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  set(element, attributes);
  element.append(join(...children));
  return element;
}

/** @param {string} name */
export function icon(name) {
  return shape("svg", { class: "icon", "aria-hidden": "true" }, shape("use", { href: `${ICONS}#${name}` }));
}

/**
 * Guards against a double tap: a call is ignored until the one before it has finished.
 * @param {() => unknown} action
 */
export function oneAtATime(action) {
  let isRunning = false;
  return async () => {
    if (isRunning) return;
    isRunning = true;
    try {
      await action();
    } finally {
      isRunning = false;
    }
  };
}

/**
 * A button that is `aria-disabled` does nothing, but keeps the keyboard's focus.
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {...Child} label
 */
export function button(attributes, action, ...label) {
  const element = make("button", { type: "button", ...attributes }, ...label);
  const run = oneAtATime(action);
  element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || run());
  return element;
}

/**
 * Replaces only the children that differ, so that a redraw costs nobody a click, the focus or a
 * selection. Children that look the same must therefore do the same.
 * @param {Element} parent
 * @param {...Child} children
 */
export function update(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const old = [...parent.childNodes];
  const fresh = [...join(...children).childNodes];
  fresh.forEach((node, index) => {
    if (!old[index]) parent.append(node);
    else if (!old[index].isEqualNode(node)) old[index].replaceWith(node);
  });
  for (const node of old.slice(fresh.length)) node.remove();
  if (focused?.id && !focused.isConnected) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}
