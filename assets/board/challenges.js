// A challenge that waits for the member's answer.

import { button } from "./dom.js";
import { invitationButtons, invitationText } from "./invitation.js";
import { t } from "./words.js";

/**
 * One at a time, leaving out any that has the whole screen.
 * @param {import("./client.js").Client} client
 * @returns {?import("./banner.js").Banner}
 */
export function challengeBanner(client) {
  const challenge = client.member?.challenges.find(({ id }) => id !== client.wanted);
  if (!challenge) return null;
  const { id, notes } = challenge;
  // The bar has room for the clock and the stakes. Any other terms must be seen before an answer.
  const buttons = notes.length > 2
    ? [button({ id: `terms-${id}`, class: "primary" }, () => client.open(id), t("page-see-terms"))]
    : invitationButtons(client, challenge, "banner");
  return { id, headline: invitationText(challenge), detail: notes.join(" · "), buttons };
}
