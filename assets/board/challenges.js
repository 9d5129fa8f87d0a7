// A challenge that waits for the member's answer. It shows in the top bar, clear of the board.

import { button, byId, make, update } from "./dom.js";
import { invitationButtons, invitationText } from "./invitation.js";
import { announce } from "./screens.js";
import { playSound } from "./sound.js";
import { t } from "./words.js";

/** @type {Set<string>} */
const announced = new Set();

/**
 * Shows one at a time, leaving out any that has the whole screen.
 * @param {import("./client.js").Client} client
 */
export function showChallenges(client) {
  const banner = byId("challenge");
  const challenge = client.member?.challenges.find(({ id }) => id !== client.wanted);
  banner.hidden = !challenge;
  document.body.classList.toggle("challenged", !banner.hidden);
  if (!challenge) return update(banner);
  const terms = challenge.notes.join(" · ");
  const text = make(
    "p",
    { id: "challenge-text" },
    make("strong", {}, invitationText(challenge)),
    " ",
    make("small", { title: terms }, terms),
  );
  // The bar has room for the clock and the stakes. Any other terms must be seen before an answer.
  const answers = challenge.notes.length > 2
    ? [button({ id: `terms-${challenge.id}`, class: "primary" }, () => client.open(challenge.id), t("page-see-terms"))]
    : invitationButtons(client, challenge, "banner");
  update(banner, text, ...answers);
  if (announced.has(challenge.id)) return;
  announced.add(challenge.id);
  announce(text.textContent);
  playSound("notice");
}
