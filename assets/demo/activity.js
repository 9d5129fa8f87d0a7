// The Activity's window: launching it, leaving it, and picture-in-picture.

import { activityStep, seat as tabSeat } from "./api.js";
import { byId, make } from "./dom.js";
import { SdkHost } from "./sdk-host.js";

/**
 * @typedef {import("./api.js").Seat} Seat
 * @typedef {import("./api.js").View} View
 */

/** @type {View | undefined} */
let view;
/** @type {{ seat: Seat, frame: HTMLIFrameElement, host: SdkHost } | undefined} */
let running;
/** A join must not overtake the leave before it. @type {Promise<unknown>} */
let leaving = Promise.resolve();

/** @param {boolean} isSmall */
function setPictureInPicture(isSmall) {
  document.body.dataset.activity = isSmall ? "small" : "focused";
  byId("shrink").setAttribute("aria-pressed", String(isSmall));
  running?.host.setPictureInPicture(isSmall);
}

/** Opens the Activity for this member and channel, or brings it forward if it is open. */
export async function launchActivity() {
  const application = view?.users.find((user) => user.bot);
  if (!view || !application) return;
  if (running) return setPictureInPicture(false);
  const seat = { ...tabSeat(), member: view.member, channel: view.channel };
  const frame = make("iframe", { title: `${application.name} Activity`, allow: "autoplay; clipboard-write" });
  const launch = (running = { seat, frame, host: new SdkHost(frame, seat, application, leave) });
  await leaving;
  const { instance } = await activityStep("join", seat);
  if (running !== launch) return;
  if (!instance) return close();
  const query = { frame_id: crypto.randomUUID(), instance_id: instance, channel_id: seat.channel, platform: "desktop" };
  frame.src = `/board/?${new URLSearchParams(query)}`;
  byId("activity").append(frame);
  setPictureInPicture(false);
  updateActivity(view);
  frame.focus();
}

function close() {
  running?.host.stop();
  running?.frame.remove();
  running = undefined;
  delete document.body.dataset.activity;
  if (view) updateActivity(view);
}

function leave() {
  if (running) leaving = activityStep("leave", running.seat);
  close();
}

/** @param {View} latest */
export function updateActivity(latest) {
  view = latest;
  const { member, channel, hasActivity, participants } = latest;
  // An Activity is one member's, in one channel.
  if (running && (running.seat.member !== member || running.seat.channel !== channel)) return leave();
  running?.host.setParticipants(participants);
  const others = participants.filter(({ id }) => id !== member);
  byId("activity").hidden = !running?.frame.isConnected;
  byId("participants").textContent = participants.map(({ name }) => name).join(", ");
  byId("launch").hidden = !hasActivity || Boolean(running);
  byId("launch").textContent = others.length ? "Join Activity" : "Launch Activity";
}

byId("launch").addEventListener("click", launchActivity);
byId("shrink").addEventListener("click", () => setPictureInPicture(document.body.dataset.activity !== "small"));
byId("leave").addEventListener("click", () => {
  leave();
  byId("launch").focus();
});
addEventListener("pagehide", leave);
