// The screen for lessons, puzzles, a mistake tried again, and progress. It shows whatever page the server sends.

import { bookmark } from "./bookmark.js";
import { button, byId, icon, make, set, update } from "./dom.js";
import { lessonList, openLessons } from "./lessons.js";
import { announce, setTitle, showScreen } from "./screens.js";
import { playSound } from "./sound.js";
import { StudyBoard } from "./study-board.js";
import { returnToReview, studyButtons } from "./study-buttons.js";
import { sentence, t } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Client } from "./client.js" */
/** @import { StudyPage } from "./protocol.js" */

export class StudyScreen {
  #client;
  #board;
  /** @type {?StudyPage} */
  #page = null;
  #wasDisconnected = false;

  /**
   * @param {Client} client
   * @param {Board} board
   */
  constructor(client, board) {
    this.#client = client;
    this.#board = new StudyBoard(client, board);
  }

  /** @param {StudyPage} page */
  show(page) {
    const before = this.#page;
    const isRepeat = this.#wasDisconnected && JSON.stringify(page) === JSON.stringify(before);
    this.#wasDisconnected = false;
    // A connection that has come back is no reason to play the moves and read the text again.
    if (isRepeat) return this.#board.draw();
    this.#page = page;
    const focused = document.activeElement;
    showScreen("study");
    this.#drawWords(page);
    if (page.title !== before?.title) announce(page.title);
    announce(sentence(page.text));
    if (page.mood !== "asking") playSound(page.mood);
    if (page.board) this.#board.show(page.board);
    else this.#board.close();
    if (before && focused && !focused.isConnected) this.#refocus(focused.textContent);
  }

  close() {
    this.#page = null;
    this.#board.close();
  }

  disconnect() {
    this.#wasDisconnected = true;
    this.#board.draw();
  }

  /** @returns {boolean} Whether there is a move to choose there. */
  focusBoard() {
    return this.#board.focus();
  }

  /** @param {StudyPage} page */
  #drawWords({ title, text, mood, notes, board, buttons, lessons }) {
    const client = this.#client;
    setTitle(title);
    set(byId("study"), { "data-mood": mood, "data-has-board": board !== null });
    update(byId("study-title"), title);
    update(byId("study-text"), make("span", {}, sentence(text)));
    update(byId("study-buttons"), ...studyButtons(client, buttons));
    update(byId("study-notes"), ...notes.map((note) => make("li", {}, sentence(note))));
    update(byId("study-lessons"), !board && lessons.length > 0 && lessonList(client, lessons));
    const lacksWayBack = bookmark() !== null && buttons.every(({ request }) => request !== null);
    const choose = () => openLessons(client, this.#page?.lessons ?? []);
    /** @type {(id: string, action: () => unknown, picture: string, label: string) => HTMLElement} */
    const quiet = (id, action, picture, label) => button({ id, class: "quiet" }, action, icon(picture), label);
    update(
      byId("study-elsewhere"),
      lacksWayBack && quiet("to-review", () => returnToReview(client), "back", t("page-back-to-review")),
      board && lessons.length > 0 && quiet("all-lessons", choose, "lesson", t("page-lessons")),
    );
    for (const id of ["study", "study-side"]) byId(id).scrollTop = 0;
  }

  /**
   * The button that had the focus has gone. One of the same name can be pressed again and again.
   * @param {?string} label
   */
  #refocus(label) {
    if (this.#board.focus()) return;
    const buttons = [...byId("study-buttons").querySelectorAll("button")];
    const namesake = buttons.find(({ textContent }) => textContent === label);
    (namesake ?? buttons.find((it) => it.matches(".primary")) ?? byId("study")).focus({ preventScroll: true });
  }
}
