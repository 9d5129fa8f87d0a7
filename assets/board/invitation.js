// The screen for an invitation, until its game begins.

import { durationText } from "./clocks.js";
import { button, byId, update } from "./dom.js";
import { announce, setTitle, showScreen } from "./screens.js";
import { serverNow } from "./server-time.js";
import { t } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Invitation } from "./protocol.js" */

/** @param {Invitation} invitation */
export function invitationText({ state, kind, isOwn, host, invitee }) {
  if (state === "accepted") return t("page-invitation-accepted");
  if (state === "declined") return t("page-invitation-declined");
  if (state === "cancelled") return t("page-invitation-cancelled");
  if (state === "expired") return t("page-invitation-expired");
  if (!isOwn) return invitee ? t("page-challenges-you", { name: host }) : t("page-wants-a-game", { name: host });
  if (kind === "challenge") return t("page-awaiting-answer");
  return kind === "room" ? t("page-awaiting-friend") : t("page-finding-opponent");
}

/**
 * The answers that the member can give to an open invitation.
 * @param {Client} client
 * @param {Invitation} invitation
 * @param {string} place Begins their ids, as one invitation may be on show in two places.
 */
export function invitationButtons(client, { id, isOwn, invitee }, place) {
  /**
   * @param {"accept" | "decline" | "cancel"} type
   * @param {string} label
   */
  const answer = (type, label) => {
    const send = async () => {
      const isDone = await client.ask({ type, invitation: id });
      if (isDone && type !== "accept" && client.wanted === id) await client.returnToLobby();
    };
    return button({ id: `${place}-${type}-${id}`, class: type === "accept" && "primary" }, send, label);
  };
  if (isOwn) return [answer("cancel", t("page-cancel"))];
  return [answer("accept", t("page-accept")), invitee && answer("decline", t("page-decline"))];
}

export class InvitationScreen {
  #client;
  #timer = 0;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
  }

  /** @param {Invitation} invitation */
  show(invitation) {
    const { id, kind, state, isOwn, notes } = invitation;
    const client = this.#client;
    const isOpen = state === "open";
    const keepWaiting = () => client.ask({ type: "keepWaiting", invitation: id });
    const actions = isOpen
      ? [
          isOwn && kind === "quick" && button({ id: `keep-waiting-${id}` }, keepWaiting, t("page-keep-waiting")),
          ...invitationButtons(client, invitation, "screen"),
        ]
      : [button({ id: "leave-invitation", class: "primary" }, () => client.returnToLobby(), t("page-lobby"))];
    this.close();
    showScreen("invitation");
    byId("invitation").classList.toggle("settled", state !== "accepted" && !(isOpen && isOwn));
    update(byId("invitation-title"), invitationText(invitation));
    update(byId("invitation-notes"), isOpen && notes.join(" · "));
    update(byId("invitation-time"));
    update(byId("invitation-actions"), ...actions);
    setTitle(invitationText(invitation));
    if (isOpen) this.#countDown(invitation);
    else announce(invitationText(invitation));
  }

  close() {
    clearTimeout(this.#timer);
  }

  /** @param {Invitation} invitation */
  #countDown(invitation) {
    const left = invitation.expiresAt - serverNow();
    const time = durationText(left);
    const text = invitation.kind === "quick" ? t("page-ai-steps-in", { time }) : t("page-open-for", { time });
    update(byId("invitation-time"), text);
    if (left > 0) this.#timer = setTimeout(() => this.#countDown(invitation), (left % 1000) + 1);
  }
}
