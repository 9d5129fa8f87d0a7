// Sounds, made from oscillators, and the switch for them.

import { byId, set } from "./dom.js";
import { announce } from "./screens.js";
import { browserStorage } from "./storage.js";
import { t } from "./words.js";

/** @typedef {{ pitch: number, at?: number, length: number, volume: number, fallsTo?: number }} Note */

/**
 * @param {number[]} pitches
 * @param {number} gap In seconds.
 * @returns {Note[]}
 */
function chime(pitches, gap) {
  return pitches.map((pitch, index) => ({ pitch, at: 0.15 + index * gap, length: 0.45, volume: 0.12 }));
}

const SOUNDS = {
  move: [
    { pitch: 420, fallsTo: 150, length: 0.09, volume: 0.4 },
    { pitch: 1900, fallsTo: 900, length: 0.025, volume: 0.12 },
  ],
  pass: chime([494, 392], 0.14),
  notice: chime([659, 880], 0.1),
  lowTime: [0, 0.16, 0.32].map((at) => ({ pitch: 988, at, length: 0.11, volume: 0.16 })),
  tick: [{ pitch: 988, length: 0.06, volume: 0.12 }],
  right: chime([523, 784], 0.09),
  wrong: chime([330, 294], 0.12),
  won: chime([523, 659, 784, 1047], 0.11),
  lost: chime([440, 349, 294], 0.17),
  ended: chime([523, 392, 523], 0.15),
};

/** @type {?AudioContext} */
let audio = null;
let isOn = browserStorage.get("sound") !== false;

/** A browser lets sound start only from a tap or a key, and may suspend it again in the background. */
function unlock() {
  if (!isOn || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function showSwitch() {
  set(byId("sound"), { "aria-pressed": String(isOn) });
}

export function setUpSound() {
  showSwitch();
  byId("sound").addEventListener("click", toggleSound);
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, unlock, { capture: true });
}

export function toggleSound() {
  isOn = !isOn;
  browserStorage.set("sound", isOn);
  showSwitch();
  announce(isOn ? t("page-sound-on") : t("page-sound-off"));
  unlock();
  playSound("move");
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!isOn || !audio) return;
  // Notes given to a suspended context would all sound together when it wakes.
  if (audio.state !== "running" && !navigator.userActivation?.isActive) return;
  for (const note of SOUNDS[name]) playNote(audio, note);
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function playNote(context, { pitch, at = 0, length, volume, fallsTo = pitch }) {
  const start = context.currentTime + at;
  const oscillator = new OscillatorNode(context, { type: "triangle" });
  oscillator.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(fallsTo, start + length);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.004)
    .exponentialRampToValueAtTime(0.001, start + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}
