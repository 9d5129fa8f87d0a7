// The keys that work anywhere on the page. The board has its own for moving between squares.

import { isDialogOpen } from "./dialog.js";
import { toggleSound } from "./sound.js";

/** @import { GameScreen } from "./game.js" */
/** @import { LobbyScreen } from "./lobby.js" */
/** @import { StudyScreen } from "./study.js" */

/** @type {Record<string, number>} */
export const STEPS = { "[": -1, "]": 1, ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * @param {GameScreen} game
 * @param {LobbyScreen} lobby
 * @param {StudyScreen} study
 * @param {(key: string) => boolean} pressInAnalysis Says whether the key was used.
 */
export function listenForShortcuts(game, lobby, study, pressInAnalysis) {
  addEventListener("keydown", (event) => {
    // Many keyboards need AltGr for a bracket, and Windows reports that as Ctrl and Alt.
    const isModified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isModified || event.defaultPrevented || isDialogOpen()) return;
    const { screen } = document.body.dataset;
    const letter = event.repeat ? "" : event.key.toLowerCase();
    if (letter === "m") toggleSound();
    else if (letter === "n" && screen === "game") game.startAnother();
    else if (letter === "n" && screen === "lobby") lobby.play();
    else if (screen === "study" && event.key.startsWith("Arrow")) {
      if (!study.focusBoard()) return;
    } else if (screen === "analysis") {
      if (!pressInAnalysis(event.key)) return;
    } else if (screen !== "game" || !navigate(game, event)) return;
    event.preventDefault();
  });
}

/**
 * While there is a move to choose, an arrow leads to the board. Otherwise it steps through the game.
 * @param {GameScreen} game
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
function navigate(game, { key, target }) {
  // A menu and the standings have their own use for these keys.
  if (target instanceof Element && target.closest("select, .scroller")) return false;
  const isInHistory = target instanceof Element && target.closest("#history") !== null;
  if (key.startsWith("Arrow") && !isInHistory && game.focusBoard()) return true;
  if (key in STEPS) game.step(STEPS[key]);
  return key in STEPS;
}
