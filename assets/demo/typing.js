// Options as they are typed or pasted after a command: `level:hard clock: 5 minutes a move`.

/**
 * Each option's name and value. What comes before the first name has none.
 * @param {string} typed
 * @param {string[]} names
 * @returns {[string, string][]}
 */
export function splitOptions(typed, names) {
  const parts = ["", ...typed.split(new RegExp(`\\s(${names.join("|")}):`))];
  /** @type {[string, string][]} */
  const options = [];
  for (let at = 0; at < parts.length; at += 2) options.push([parts[at], parts[at + 1].trim()]);
  return options.filter(([, value]) => value);
}

/**
 * The choice with this name or value, or else those whose names start so.
 * @param {import("./api.js").Choice[]} choices
 * @param {string} typed
 * @returns {import("./api.js").Choice[]}
 */
export function findChoices(choices, typed) {
  /** @param {string | number} text */
  const plain = (text) => String(text).toLowerCase().replace(/^[@#]/, "");
  const exact = choices.find(({ name, value }) => [plain(name), plain(value)].includes(plain(typed)));
  const starting = choices.filter(({ name }) => plain(name).startsWith(plain(typed)));
  return exact ? [exact] : starting;
}
