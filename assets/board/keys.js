// The keys that work anywhere on the page. The board has its own for moving between squares.

import { isDialogOpen } from "./dialog.js";
import { toggleSound } from "./sound.js";

/** @type {Record<string, number>} */
const STEPS = { "[": -1, "]": 1, ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * @param {import("./game.js").GameScreen} game
 * @param {import("./lobby.js").LobbyScreen} lobby
 */
export function listenForShortcuts(game, lobby) {
  addEventListener("keydown", (event) => {
    // Many keyboards need AltGr for a bracket, and Windows reports that as Ctrl and Alt.
    const isModified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isModified || event.defaultPrevented || isDialogOpen()) return;
    const { screen } = document.body.dataset;
    const letter = event.repeat ? "" : event.key.toLowerCase();
    if (letter === "m") toggleSound();
    else if (letter === "n" && screen === "game") game.startAnother();
    else if (letter === "n" && screen === "lobby") lobby.play();
    else if (event.key in STEPS && screen === "game" && !(event.target instanceof HTMLSelectElement)) {
      game.step(STEPS[event.key]);
    } else return;
    event.preventDefault();
  });
}
