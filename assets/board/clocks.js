// The players' clocks, counted down by the server's time.

import { make, set } from "./dom.js";
import { COLOURS } from "./position.js";
import { announce } from "./screens.js";
import { serverNow } from "./server-time.js";
import { playSound } from "./sound.js";
import { language, t } from "./words.js";

/** @import { View } from "./view.js" */
/** @import { Clock, Colour } from "./protocol.js" */

const TENTHS_BELOW = 10_000;
const TICKS_BELOW = 5000;

/** @param {number} milliseconds */
export function durationText(milliseconds) {
  const total = Math.max(0, Math.ceil(milliseconds / 1000));
  const [hours, minutes, seconds] = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  if (hours >= 24) return t("page-days-and-hours", { days: Math.floor(hours / 24), hours: hours % 24 }).textContent;
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
}

/**
 * A sixth of the clock, between ten seconds and a minute, but never more than a third of it.
 * @param {Clock} clock
 */
function lowTime({ allowance }) {
  return Math.min(Math.max(allowance / 6, 10_000), 60_000, allowance / 3);
}

export class Clocks {
  faces = { dark: makeFace("dark"), light: makeFace("light") };
  /** @type {?View} */
  #view = null;
  #timer = 0;
  /** What the member's own clock had left when it was last seen running. */
  #ownLeft = Infinity;

  /** @param {View} view */
  draw(view) {
    this.#view = view;
    this.#tick();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#ownLeft = Infinity;
  }

  #tick() {
    clearTimeout(this.#timer);
    if (!this.#view) return;
    const { game, isGuessing, isConnected } = this.#view;
    const { clock, turn } = game;
    const running = Math.min(Math.max(clock.deadline - serverNow(), 0), clock.allowance);
    for (const colour of COLOURS) {
      const face = this.faces[colour];
      const left = colour === turn ? running : clock.reserve;
      face.hidden = !turn || game.players[colour].isAi;
      // The member has moved, so their clock stands still until the server says what it kept.
      if (isGuessing && colour === turn) continue;
      face.textContent = left < TENTHS_BELOW ? tenthsText(left) : durationText(left);
      face.parentElement?.style.setProperty("--time-left", String(left / clock.allowance));
      set(face, { "data-running": colour === turn, "data-low": left <= lowTime(clock) });
    }
    if (!turn || isGuessing) return;
    if (turn === game.you && isConnected) this.#warn(running, lowTime(clock));
    const step = running <= TENTHS_BELOW ? 100 : 1000;
    this.#timer = setTimeout(() => this.#tick(), (running % step || step) + 1);
  }

  /**
   * @param {number} left
   * @param {number} low
   */
  #warn(left, low) {
    const before = this.#ownLeft;
    this.#ownLeft = left;
    if (left <= low && before > low) {
      playSound("lowTime");
      announce(t("page-low-time"));
    } else if (left > 0 && left < TICKS_BELOW && Math.ceil(left / 1000) < Math.ceil(before / 1000)) {
      playSound("tick");
    }
  }
}

/** @param {Colour} colour */
function makeFace(colour) {
  return make("span", { id: `${colour}-clock`, class: "clock", role: "timer" });
}

/** @param {number} left */
function tenthsText(left) {
  return `0:0${(Math.floor(left / 100) / 10).toLocaleString(language(), { minimumFractionDigits: 1 })}`;
}
