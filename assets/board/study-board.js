// A study page's board: it plays the page's moves out, and takes the member's.

import { byId, make, set, update } from "./dom.js";
import { tellTaughtMove } from "./news.js";
import { Pacer, TEACHING_PACE } from "./pacer.js";
import { COLOURS, countDiscs, discsAfter, isSamePosition } from "./position.js";
import { announce, toast } from "./screens.js";
import { colourName, t } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Client } from "./client.js" */
/** @import { ByColour, Colour, Ply, Square, StudyPosition } from "./protocol.js" */

export class StudyBoard {
  #client;
  #board;
  /** @type {?{ position: StudyPosition, pacer: Pacer, isGuessing: boolean }} */
  #shown = null;

  /**
   * @param {Client} client
   * @param {Board} board
   */
  constructor(client, board) {
    this.#client = client;
    this.#board = board;
  }

  /** @param {StudyPosition} position */
  show(position) {
    const { start, plies, playFrom } = position;
    const before = this.#shown;
    before?.pacer.stop();
    const onBoard = before && discsAfter(before.position.start, before.pacer.plies);
    const isOnBoard = (/** @type {number} */ count) =>
      onBoard !== null && isSamePosition(onBoard, discsAfter(start, plies.slice(0, count)));
    // The member's move is not taken back just to be played again.
    const isAhead = before?.isGuessing && isOnBoard(playFrom + 1);
    const pacer = new Pacer(plies.slice(0, playFrom + (isAhead ? 1 : 0)), TEACHING_PACE, (added) => this.draw(added));
    this.#shown = { position, pacer, isGuessing: false };
    this.#board.moveTo(byId("study-board"), (square) => this.#choose(square));
    update(byId("keys"), t("page-keys-studying", {}));
    const last = pacer.plies.at(-1);
    // That the member's own move forces a pass is learnt only from the server's answer.
    if (before?.isGuessing && last?.forcesPass) tellTaughtMove(last);
    // A position that is new to the member is left for a moment before the next move.
    if (isOnBoard(playFrom) && !before?.isGuessing) pacer.hurry(plies);
    else pacer.follow(plies);
  }

  close() {
    if (!this.#shown) return;
    this.#shown.pacer.stop();
    this.#shown = null;
    this.#board.clear();
  }

  /** @returns {boolean} Whether there is a move to choose there. */
  focus() {
    if (Object.keys(this.#shown?.position.moves ?? {}).length === 0) return false;
    this.#board.focus();
    return true;
  }

  /** @param {?Ply} [added] The move that has just been shown. */
  draw(added = null) {
    if (!this.#shown) return;
    const { position, pacer, isGuessing } = this.#shown;
    const isSettled = !pacer.next && !isGuessing;
    const discs = discsAfter(position.start, pacer.plies);
    this.#board.draw({
      discs,
      you: position.turn,
      legal: isSettled && this.#client.connection.isUp ? Object.keys(position.moves) : [],
      last: pacer.plies.at(-1)?.square,
      scores: isSettled ? position.scores : [],
    });
    if (added) {
      this.#board.animate(added);
      tellTaughtMove(added);
    }
    drawCards("study", position.names, discs, isSettled ? position.turn : pacer.next?.colour);
  }

  /** @param {Square} square */
  async #choose(square) {
    const shown = this.#shown;
    if (!shown || shown.isGuessing) return;
    const { moves, plies, turn } = shown.position;
    // The tap was aimed at a position that is about to change, so it only brings on the change.
    if (shown.pacer.next) return shown.pacer.hurry();
    if (!turn || Object.keys(moves).length === 0) return;
    if (!this.#client.connection.isUp) return toast(t("page-not-connected"));
    if (!(square in moves)) {
      this.#board.pointOutMoves();
      return announce(t("page-not-legal", { square }));
    }
    shown.isGuessing = true;
    shown.pacer.hurry([...plies, { colour: turn, square, flips: moves[square].flips, forcesPass: false }]);
    await this.#client.study(moves[square].link);
    if (shown !== this.#shown) return;
    // No new page has come, so the move is taken back.
    shown.isGuessing = false;
    shown.pacer.follow(plies);
  }
}

/**
 * Two small cards, each with a name and a count of discs.
 * @param {"study" | "analysis"} screen
 * @param {ByColour<string>} names
 * @param {import("./position.js").Discs} discs
 * @param {?Colour | undefined} turn
 */
export function drawCards(screen, names, discs, turn) {
  const counts = countDiscs(discs);
  for (const colour of COLOURS) {
    const [card, name] = [byId(`${screen}-${colour}`), names[colour]];
    set(card, { "aria-label": t("page-card", { colour: colourName(colour), name }), "data-active": colour === turn });
    const count = make("span", { class: `count ${colour}` }, String(counts[colour]));
    update(card, count, make("bdi", { class: "name" }, name));
  }
}
