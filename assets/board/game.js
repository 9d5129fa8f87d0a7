// The game screen. It holds what the member is looking at, and has each part draw that.

import { Actions } from "./actions.js";
import { drawAdvice } from "./advice.js";
import { bookmark } from "./bookmark.js";
import { Cards } from "./cards.js";
import { historyText, keysText, resultHeadline, smallPrint, statusText, turnText } from "./commentary.js";
import { drawControls } from "./controls.js";
import { closeDialog } from "./dialog.js";
import { byId, oneAtATime, set, update } from "./dom.js";
import { Graph } from "./graph.js";
import { leagueOf } from "./league.js";
import { MoveList } from "./moves.js";
import { tellNews, tellTaughtMove } from "./news.js";
import { Playback } from "./playback.js";
import { lineText } from "./position.js";
import { drawSummary } from "./review-summary.js";
import { Reviewer } from "./reviewer.js";
import { announce, setTitle, showScreen, toast } from "./screens.js";
import { openShare } from "./share.js";
import { progressText, waitingText } from "./tournament-words.js";
import { boardOf, viewOf } from "./view.js";
import { t } from "./words.js";

/** @import { Board } from "./board.js" */
/** @import { Client } from "./client.js" */
/** @import { Game, Ply, Square } from "./protocol.js" */
/** @import { Visit } from "./view.js" */

export class GameScreen {
  #client;
  #actions;
  #board;
  #cards = new Cards((level) => this.#actions.changeLevel(level));
  #moves = new MoveList((at) => this.#goTo(at));
  #graph = new Graph((at) => this.#goTo(at));
  /** @type {?Visit} */
  #visit = null;
  #isConnected = false;

  startAnother = oneAtATime(() => this.#actions.startAnother());

  /**
   * @param {Client} client
   * @param {Board} board
   */
  constructor(client, board) {
    this.#board = board;
    this.#client = client;
    this.#actions = new Actions(client, () => this.#game);
    document.addEventListener("visibilitychange", () => this.#acknowledge());
  }

  get #game() {
    if (!this.#visit) throw new Error("No game is open");
    return this.#visit.playback.game;
  }

  get isInTournament() {
    return !!this.#visit?.playback.game.tournament;
  }

  /** The open game's, once it has come. */
  get tournament() {
    const { tournament } = this.#client;
    return tournament?.id === this.#visit?.playback.game.tournament ? tournament : null;
  }

  /** @returns {?import("./bookmark.js").Bookmark} */
  get placeInReview() {
    const view = this.#visit?.view;
    return view?.review ? { game: view.game.id, at: view.at, review: view.review } : null;
  }

  /** @param {Game} game */
  show(game) {
    const before = this.#visit?.playback.game;
    this.#isConnected = true;
    if (before?.id === game.id) {
      // A question about a game in progress no longer applies.
      if (game.outcome && !before.outcome) closeDialog();
      this.#visit?.playback.receive(game);
      if (game.rematch && !before.rematch && this.#visit?.view?.canFollowRematch) this.#client.open(game.rematch);
    } else {
      this.#begin(game);
    }
    this.#acknowledge();
  }

  close() {
    if (!this.#visit) return;
    this.#visit.playback.stop();
    this.#visit.reviewer.turnTo("closed");
    this.#visit = null;
    this.#cards.stop();
    this.#board.clear();
  }

  redraw() {
    this.#draw();
  }

  /** Nothing can be played until the true position has come again. */
  disconnect() {
    this.#isConnected = false;
    delete this.#visit?.seenTurn;
    this.#draw();
  }

  /** @returns {boolean} Whether there is a game to be played there. */
  focusBoard() {
    const view = this.#visit?.view;
    if (!view?.game.you || view.outcome || view.isBrowsing) return false;
    this.#board.focus();
    return true;
  }

  /** @param {number} moves Forwards, or if negative, back. */
  step(moves) {
    this.#goTo((this.#visit?.view?.at ?? 0) + moves);
  }

  /** @param {Game} game */
  #begin(game) {
    this.close();
    closeDialog();
    showScreen("game");
    this.#board.moveTo(byId("game"), (square) => this.#choose(square));
    const place = bookmark()?.game === game.id ? bookmark() : null;
    const fetchReview = async () => {
      announce(t("page-reviewing"));
      return (await this.#actions.send("review"))?.review;
    };
    this.#visit = {
      playback: new Playback(game, (added) => this.#draw(added)),
      reviewer: new Reviewer(fetchReview, (added) => this.#drawReview(added), place?.review),
    };
    update(byId("keys"), keysText(game));
    this.#draw();
    if (place) this.#openReview(place.at);
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    const visit = this.#visit;
    if (!visit?.view) return;
    const { plies, at: from, punishment } = visit.view;
    const at = Math.min(Math.max(wanted, 0), plies.length);
    if (at === from && !punishment && visit.reviewer.state !== "summary") return;
    if (visit.reviewer.review) visit.reviewer.turnTo("moves");
    if (at !== visit.reviewer.withheldAt) visit.reviewer.withheldAt = null;
    visit.browsingAt = at < plies.length ? at : undefined;
    this.#draw();
    if (at === from + 1 && !punishment) this.#board.animate(plies[from]);
    announce(historyText(visit.view));
  }

  /** @param {Square} square */
  #choose(square) {
    if (!this.#visit?.view) return;
    const { playback, view } = this.#visit;
    const { id, turnId, legal } = view.game;
    if (view.review) {
      if (view.punishment || square === view.reply?.square) this.#togglePunishment();
      else if (square === view.plies[view.at]?.square) this.step(1);
    } else if (view.isBrowsing) {
      if (!view.outcome) this.step(Infinity);
    } else if (!playback.isSettled) {
      // The tap was aimed at a position that is about to change, so it only brings on the change.
      playback.hurry();
    } else if (view.isYourTurn && !view.isConnected) {
      toast(t("page-not-connected"));
    } else if (view.isYourTurn && square in legal) {
      playback.guess(square, this.#client.ask({ type: "move", game: id, turn: turnId, square }));
    } else if (view.isYourTurn) {
      this.#board.pointOutMoves();
      announce(t("page-not-legal", { square }));
    }
  }

  /** Tells the server that the member's turn has reached them, which may start their clock. */
  #acknowledge() {
    if (!this.#visit || !this.#isConnected || document.visibilityState !== "visible") return;
    const { id, turn, turnId, you } = this.#game;
    if (!you || turn !== you || this.#visit.seenTurn === turnId) return;
    this.#visit.seenTurn = turnId;
    this.#client.connection.request({ type: "seen", game: id, turn: turnId });
  }

  async #hint() {
    const visit = this.#visit;
    const square = (await this.#actions.help("hint"))?.square;
    if (!square || visit !== this.#visit || !visit?.view?.isYourTurn) return;
    this.step(Infinity);
    this.#board.focus(square);
  }

  /** @param {number} [at] The position to open it at, instead of the summary. */
  async #openReview(at) {
    const visit = this.#visit;
    await visit?.reviewer.open();
    if (!visit || visit !== this.#visit) return;
    if (!visit.reviewer.review) this.#draw();
    else if (at === undefined) this.#showSummary();
    else this.#leadTo(at);
  }

  /** @param {"closed" | "summary"} state Both have the game's last position on the board. */
  #turnReviewTo(state) {
    this.#visit?.reviewer.turnTo(state);
    delete this.#visit?.browsingAt;
    this.#draw();
  }

  #showSummary() {
    this.#turnReviewTo("summary");
    byId("summary").focus({ preventScroll: true });
  }

  /** @param {"mistakes" | "otherMistakes"} whose */
  #nextMistake(whose) {
    const { review, at = 0 } = this.#visit?.view ?? {};
    if (review) this.#leadTo(review[whose].find((mistake) => mistake > at) ?? review[whose][0]);
  }

  /** @param {number} at A move that the review points out. */
  #leadTo(at) {
    if (this.#visit) this.#visit.reviewer.withheldAt = at;
    this.#goTo(at);
  }

  /** The whole game, at the move that is on the board. */
  #analyse() {
    const { at, review } = this.#visit?.view ?? {};
    const names = { dark: this.#game.players.dark.name, light: this.#game.players.light.name };
    this.#client.analyse({ line: review?.line ?? lineText(this.#game), moves: at }, names);
  }

  #togglePunishment() {
    const view = this.#visit?.view;
    if (view?.punishment) this.#goTo(view.at);
    else if (view) this.#visit?.reviewer.playPunishment(view.at);
  }

  /** @param {?Ply} added The move of a punishment that has just been shown. */
  #drawReview(added) {
    this.#draw();
    if (!added) return;
    this.#board.animate(added);
    tellTaughtMove(added);
  }

  /** @param {?Ply} [added] The move that has just been shown. */
  #draw(added = null) {
    const visit = this.#visit;
    if (!visit) return;
    const before = visit.view ?? null;
    const view = (visit.view = viewOf(visit, {
      isConnected: this.#isConnected,
      isSignedIn: this.#client.signIn?.kind !== "watch",
      tournament: this.tournament,
      league: leagueOf(this.#client, this.#game.tournament),
    }));
    const { game, review, outcome, turn } = view;
    // An undo may have taken back the move that was being looked at.
    if (!view.isBrowsing) delete visit.browsingAt;
    const { levels } = this.#client;
    const hadFocus = byId("game").contains(document.activeElement);
    set(byId("game"), {
      "data-game": game.id,
      "data-reviewing": review !== null,
      "data-summary": view.isSummary,
      "data-punishing": view.punishment !== null,
      "data-browsing": view.isBrowsing,
      "data-hinting": view.hint !== null,
      "data-advice": view.advice && (outcome ? "after" : "before"),
      "data-waiting": !!outcome && !review && !!waitingText(view.tournament, view.league),
    });
    this.#board.draw(boardOf(view));
    if (added && !view.isBrowsing) this.#board.animate(added);
    if (outcome?.winner && before && !before.outcome) this.#board.celebrate(outcome.winner);
    this.#cards.draw(view, levels);
    this.#moves.draw(view);
    this.#graph.draw(view);
    drawSummary(view, (at) => this.#leadTo(at));
    drawAdvice(this.#client, view);
    drawControls(view, this.#actions, {
      hint: () => this.#hint(),
      share: () => openShare(this.#client, this.#game),
      backToGame: () => this.step(Infinity),
      toggleReview: () => (this.#visit?.reviewer.review ? this.#turnReviewTo("closed") : this.#openReview()),
      showSummary: () => this.#showSummary(),
      nextMistake: () => this.#nextMistake("mistakes"),
      nextOtherMistake: () => this.#nextMistake("otherMistakes"),
      togglePunishment: () => this.#togglePunishment(),
      analyse: () => this.#analyse(),
    });
    update(byId("status"), statusText(view));
    const [notes, tally] = smallPrint(view, levels);
    update(byId("notes"), notes);
    update(byId("tally"), tally);
    update(byId("progress"), !review && view.tournament && progressText(view.tournament));
    if (outcome) setTitle(resultHeadline(game, outcome));
    else setTitle(turn && turn !== game.you ? turnText(game, turn) : t("page-your-move"));
    // The button that had the focus has gone.
    if (hadFocus && document.activeElement === document.body) {
      if (review) byId("graph").focus({ preventScroll: true });
      else this.#board.focus();
    }
    tellNews(before, view, added);
  }
}
