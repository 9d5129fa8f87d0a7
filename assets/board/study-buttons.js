// The buttons that the server describes: on a study page, and with a game's advice.

import { bookmark } from "./bookmark.js";
import { button } from "./dom.js";

/** @import { Client } from "./client.js" */
/** @import { StudyButton } from "./protocol.js" */

/**
 * @param {Client} client
 * @param {StudyButton[]} buttons
 */
export function studyButtons(client, buttons) {
  return buttons.map(({ label, isMain, isEnabled, request }) => {
    const attributes = {
      class: isMain && "primary",
      "aria-disabled": !isEnabled && "true",
      // It makes the button differ when its action does, so that `update` replaces it.
      "data-request": JSON.stringify(request),
    };
    return button(attributes, () => (request ? client.ask(request) : returnToReview(client)), label);
  });
}

/**
 * The game's screen finds the bookmark, and opens the review there.
 * @param {Client} client
 */
export function returnToReview(client) {
  return client.open(bookmark()?.game ?? null);
}
