// The language of the member's Discord.

import { addressOf, seat } from "./api.js";
import { byId, make } from "./dom.js";

/** @typedef {import("./api.js").Option} Option */

/**
 * A command or option as Discord would list it for this member.
 * @param {Option} option
 * @returns {Option}
 */
export function translated(option) {
  const { language } = seat();
  return {
    ...option,
    description: option.description_localizations?.[language] ?? option.description,
    choices: option.choices?.map((choice) => ({ ...choice, name: choice.name_localizations?.[language] ?? choice.name })),
    options: option.options?.map(translated),
  };
}

/**
 * Offers the languages that the commands are registered in.
 * @param {import("./api.js").View} view
 */
export function showLanguages({ commands }) {
  const menu = /** @type {HTMLSelectElement} */ (byId("language"));
  if (menu.length === 1) {
    for (const tag of Object.keys(commands[0]?.description_localizations ?? {})) {
      menu.append(make("option", { value: tag }, new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag));
    }
  }
  menu.value = seat().language;
  menu.onchange = () => location.assign(addressOf({ language: menu.value }));
}
