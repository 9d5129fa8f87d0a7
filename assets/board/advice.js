// The server's advice beside a game: the goal on a first board, and what might help after losses.

import { byId, update } from "./dom.js";
import { studyButtons } from "./study-buttons.js";
import { sentence } from "./words.js";

/**
 * @param {import("./client.js").Client} client
 * @param {import("./view.js").View} view
 */
export function drawAdvice(client, { advice }) {
  byId("advice").hidden = !advice;
  update(byId("advice-text"), advice && sentence(advice.text));
  update(byId("advice-buttons"), ...studyButtons(client, advice?.buttons ?? []));
}
