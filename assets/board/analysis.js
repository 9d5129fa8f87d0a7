// The analysis screen: what its buttons, keys and squares do. The page fetches it when it is first wanted.

import { openCopyDialog } from "./analysis-controls.js";
import { placeId, readPlace, setLatestPlace } from "./analysis-place.js";
import { AnalysisView, loadStyles } from "./analysis-view.js";
import { plyText } from "./commentary.js";
import { confirmed, isDialogOpen } from "./dialog.js";
import { button, byId, make, update } from "./dom.js";
import { EvaluationPanel } from "./evaluation.js";
import { Explorer } from "./explorer.js";
import { importRecord } from "./import.js";
import { STEPS } from "./keys.js";
import { tellTaughtMove } from "./news.js";
import { OpenDialog } from "./open-dialog.js";
import { PositionEditor, startingDraft } from "./position-editor.js";
import { discsAfter } from "./position.js";
import { announce, clearToast, showScreen, showWaiting, toast } from "./screens.js";
import { Searcher } from "./searcher.js";
import { returnToReview } from "./study-buttons.js";
import { VariationList } from "./variation-list.js";
import { countMoves } from "./variations.js";
import { sentence, spaced, t } from "./words.js";

/** @import { AnalysisRequest, Place } from "./analysis-place.js" */
/** @import { Board } from "./board.js" */
/** @import { Client } from "./client.js" */
/** @import { Details } from "./explorer.js" */
/** @import { Draft } from "./position-editor.js" */
/** @import { Ply, Square } from "./protocol.js" */
/** @import { Step } from "./variations.js" */

/** Any other text in an address is imported as a record, since it may be too long for the socket. */
const LINE_TEXT = /^([XO-]{64} [XO] ?)?([a-h][1-8]){0,64}$/;
/** Deleting more moves than this is asked about first. */
const FEW_MOVES = 4;

await loadStyles();

export class AnalysisScreen {
  #isOpen = false;
  /** @type {?string} Of the place that is on show, or was last allowed. */
  #id = null;
  /** @type {?string} Why there is no board. */
  #refusal = null;
  /** @type {?Draft} A set-up that was refused, for the member to mend. */
  #refusedDraft = null;
  /** It rises with each place that is opened, so that a slow import cannot replace a later one. */
  #wish = 0;
  #client;
  #board;
  #explorer;
  #editor;
  #view;

  /**
   * @param {Client} client
   * @param {Board} board
   */
  constructor(client, board) {
    this.#client = client;
    this.#board = board;
    const explorer = (this.#explorer = new Explorer(client.connection, {
      moved: (added) => this.#moved(added),
      allowed: () => this.#allowed(),
      refused: (reason) => this.#refuse(sentence(reason)),
    }));
    this.searcher = new Searcher(client.connection, explorer, () => this.draw());
    this.#editor = new PositionEditor(() => this.#refresh(), (text, draft) => this.#finishSetUp(text, draft));
    const panel = new EvaluationPanel(this.searcher, (plies) => explorer.play(plies));
    const list = new VariationList((step) => explorer.goTo(step), (step) => this.#remove(step));
    const actions = {
      step: (/** @type {number} */ moves) => this.#step(moves),
      backToGame: () => this.#backToGame(),
      backToReview: () => returnToReview(client),
      remove: () => this.#remove(explorer.shown?.step),
      open: () => this.#askWhatToOpen(),
      setUp: () => this.#setUp(),
      playOn: () => explorer.line !== null && client.ask({ type: "playFrom", line: explorer.line }),
      copy: () => this.#copy(),
      post: () => this.#post(),
    };
    this.#view = new AnalysisView({ board, explorer, panel, list, editor: this.#editor, actions });
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("dragover", (event) => this.#isOpen && event.preventDefault());
  }

  /** @param {AnalysisRequest} request It comes again with each new connection. */
  show({ id, names }) {
    const isOnShow = this.#explorer.shown !== null && id === this.#id;
    this.#isOpen = true;
    showScreen("analysis");
    this.#board.moveTo(byId("analysis-board"), (square) => this.#choose(square));
    update(byId("keys"), t("page-keys-analysing", {}));
    if (isOnShow) this.#explorer.check();
    else this.#open(readPlace(id), { names });
    this.#refresh();
  }

  close() {
    if (!this.#isOpen) return;
    this.#explorer.shown?.tree.store();
    this.#isOpen = false;
    this.#id = this.#refusal = this.#refusedDraft = this.#editor.draft = null;
    this.#explorer.close();
    this.searcher.follow(false);
    this.#board.clear();
  }

  draw() {
    if (!this.#isOpen) return;
    const retry = () => this.#open(readPlace(this.#client.wanted ?? ""), {});
    this.#view.draw(
      this.#client.connection.isUp,
      this.#refusal === null
        ? [make("span", { class: "spinner" })]
        : [make("p", {}, this.#refusal), button({ id: "analyse-again" }, retry, t("page-try-again"))],
    );
  }

  /**
   * Left and right step through the moves until a square has the focus; up and down lead to the squares.
   * @param {string} key
   * @returns {boolean} Whether it was used.
   */
  press(key) {
    const { shown, analysis } = this.#explorer;
    const isEditing = this.#editor.draft !== null;
    if (key === "ArrowUp" || key === "ArrowDown" || (isEditing && key.startsWith("Arrow"))) this.#board.focus();
    else if (isEditing || !shown) return false;
    else if (key in STEPS) this.#step(STEPS[key]);
    else if (key === "Delete") this.#remove(shown.step);
    else if (key.toLowerCase() === "g") this.#backToGame();
    else if (key.toLowerCase() === "b" && analysis) this.#explorer.play(analysis.evaluation.bestLine.slice(0, 1));
    else return false;
    return true;
  }

  /**
   * @param {Place} place
   * @param {Details} details
   * @returns {Promise<boolean>} Whether it is on show.
   */
  async #open(place, details) {
    const wish = ++this.#wish;
    const isCurrent = () => this.#isOpen && wish === this.#wish;
    clearToast();
    if (!LINE_TEXT.test(place.line)) {
      const read = await importRecord(this.#client, new Blob([place.line]), "1");
      if (!isCurrent()) return false;
      if (read.type === "refused") this.#refuseToOpen(read.text);
      if (read.type !== "game") return false;
      [place, details] = [{ ...place, line: read.line }, read];
    }
    showWaiting(true);
    const answer = await this.#explorer.open(place, details);
    if (!isCurrent()) return false;
    showWaiting(false);
    if (!answer && !this.#client.connection.isUp) toast(t("page-not-connected"));
    if (answer?.type === "refused") this.#refuseToOpen(sentence(answer.text));
    if (answer?.type !== "done") return false;
    // The list of moves has them too, but may be scrolled past them.
    if (details.notes?.length) toast(sentence(details.notes.map((note) => spaced(note).textContent).join("")));
    return true;
  }

  /** @param {Node | string} reason */
  #refuseToOpen(reason) {
    showWaiting(false);
    this.#editor.draft = null;
    this.#refuse(reason);
    // The address goes back to what is still on show.
    this.#explorer.check();
  }

  /** @param {?Ply} added */
  #moved(added) {
    this.#refresh();
    const last = this.#explorer.shown?.step.plies.at(-1);
    if (!added) return announce(last ? plyText(last) : t("page-at-start"));
    this.#board.animate(added);
    tellTaughtMove(added);
  }

  #allowed() {
    const { shown, analysis } = this.#explorer;
    if (!shown || !analysis) return;
    const place = shown.tree.placeOf(shown.step);
    if (placeId(place) !== this.#id) announce(sentence(analysis.evaluation.verdict));
    [this.#id, this.#refusal] = [placeId(place), null];
    shown.tree.store();
    setLatestPlace(place);
    this.#client.noteAnalysis(this.#id);
    this.#refresh();
  }

  /** @param {Node | string} reason */
  #refuse(reason) {
    if (this.#explorer.shown) {
      toast(reason);
    } else {
      clearToast();
      this.#refusal = make("span", {}, reason).textContent;
      announce(this.#refusal);
    }
    this.#refresh();
  }

  #refresh() {
    this.searcher.follow(this.#isOpen && !this.#editor.draft);
    this.draw();
  }

  /** @param {Square} square */
  #choose(square) {
    const { analysis } = this.#explorer;
    if (this.#editor.draft) return this.#editor.paint(square);
    if (!this.#client.connection.isUp) return toast(t("page-not-connected"));
    if (!analysis) return;
    if (square in analysis.legal) return this.#explorer.play([analysis.legal[square]]);
    announce(t("page-not-legal", { square }));
  }

  /** @param {number} moves Forwards, or if negative, back. */
  #step(moves) {
    const { shown } = this.#explorer;
    if (shown) this.#explorer.goTo(shown.tree.walk(shown.step, moves));
  }

  #backToGame() {
    const { shown } = this.#explorer;
    if (shown) this.#explorer.goTo(shown.tree.departure(shown.step));
  }

  /** @param {Step} [step] */
  async #remove(step) {
    const tree = this.#explorer.shown?.tree;
    if (!step || !tree?.canRemove(step)) return;
    const moves = countMoves(step);
    const question = { question: t("page-delete-question", { moves }), yes: t("page-delete"), isGrave: true };
    if (moves > FEW_MOVES && !(await confirmed(question))) return;
    if (tree === this.#explorer.shown?.tree) this.#explorer.remove(step);
  }

  /** @param {Blob} [record] */
  #askWhatToOpen(record) {
    new OpenDialog(this.#client, (line, details) => this.#open({ line }, details), record);
  }

  /**
   * A record that is pasted or dropped on the page is opened. The dialog's field takes its own text.
   * @param {Event} event
   * @param {?DataTransfer} data
   */
  #receive(event, data) {
    if (!this.#isOpen || !data) return;
    const text = isDialogOpen() ? "" : data.getData("text/plain").trim();
    const record = data.files.item(0) ?? (text ? new Blob([text]) : null);
    if (!record) return;
    event.preventDefault();
    this.#editor.edit(null);
    this.#askWhatToOpen(record);
  }

  #setUp() {
    const { shown, analysis } = this.#explorer;
    const discs = shown && discsAfter(shown.tree.heading.start, shown.step.plies);
    const current = discs && { discs, turn: analysis?.turn ?? "dark" };
    this.#editor.edit(this.#refusedDraft ?? current ?? startingDraft());
    this.#refusedDraft = null;
  }

  /**
   * @param {string} board
   * @param {Draft} draft
   */
  async #finishSetUp(board, draft) {
    if (await this.#open({ line: board }, {})) this.#editor.edit(null);
    else if (this.#isOpen && !this.#editor.draft) this.#refusedDraft = draft;
  }

  #copy() {
    const { shown, analysis } = this.#explorer;
    if (!shown || !analysis) return;
    const { tree, step } = shown;
    openCopyDialog(tree.lineOf(step).trim(), tree.lineOf(tree.mainEnd).trim(), analysis.board);
  }

  /** The line that is on the board is posted to its end, and opens at this move. */
  async #post() {
    if (!this.#explorer.shown) return;
    const { tree, step } = this.#explorer.shown;
    const line = tree.lineOf(tree.walk(step, Infinity));
    if (await this.#client.ask({ type: "postAnalysis", line, moves: step.plies.length })) toast(t("page-posted"));
  }
}
