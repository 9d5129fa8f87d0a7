// The game screen. It holds what the member is looking at, and has each part draw that.

import { Actions } from "./actions.js";
import { Board } from "./board.js";
import { Cards } from "./cards.js";
import { historyText, keysText, resultHeadline, smallPrint, statusText, turnText } from "./commentary.js";
import { drawControls } from "./controls.js";
import { closeDialog } from "./dialog.js";
import { byId, oneAtATime, set, update } from "./dom.js";
import { Graph } from "./graph.js";
import { leagueOf } from "./league.js";
import { MoveList } from "./moves.js";
import { tellNews } from "./news.js";
import { Playback } from "./playback.js";
import { announce, setTitle, showScreen, toast } from "./screens.js";
import { openShare } from "./share.js";
import { progressText, waitingText } from "./tournament-words.js";
import { viewOf } from "./view.js";
import { t } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Game, Ply, Square } from "./protocol.js" */
/** @import { Visit } from "./view.js" */

export class GameScreen {
  #client;
  #actions;
  #board = new Board((square) => this.#choose(square));
  #cards = new Cards((level) => this.#actions.changeLevel(level));
  #moves = new MoveList((at) => this.#goTo(at));
  #graph = new Graph((at) => this.#goTo(at));
  /** @type {?Visit} */
  #visit = null;
  #isConnected = false;

  startAnother = oneAtATime(() => this.#actions.startAnother());

  /** @param {Client} client */
  constructor(client) {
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
      this.close();
      closeDialog();
      showScreen("game");
      this.#visit = { playback: new Playback(game, (added) => this.#draw(added)) };
      update(byId("keys"), keysText(game));
      this.#draw();
    }
    this.#acknowledge();
  }

  close() {
    this.#visit?.playback.stop();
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

  /** @param {number} wanted */
  #goTo(wanted) {
    const visit = this.#visit;
    if (!visit?.view) return;
    const { plies, at: from } = visit.view;
    const at = Math.min(Math.max(wanted, 0), plies.length);
    if (at === from) return;
    visit.browsingAt = at < plies.length ? at : undefined;
    this.#draw();
    if (at === from + 1) this.#board.animate(plies[from]);
    announce(historyText(visit.view));
  }

  /** @param {Square} square */
  #choose(square) {
    if (!this.#visit?.view) return;
    const { playback, view } = this.#visit;
    const { id, turnId, legal } = view.game;
    if (view.review) {
      if (square === view.plies[view.at]?.square) this.step(1);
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
    if (!square || !visit || visit !== this.#visit || !visit.view?.isYourTurn) return;
    visit.hint = { turnId: this.#game.turnId, square };
    delete visit.browsingAt;
    this.#draw();
    this.#board.focus(square);
    announce(t("page-try", { square }));
  }

  async #toggleReview() {
    const visit = this.#visit;
    if (!visit) return;
    const isClosing = visit.reviewState === "shown";
    if (!visit.review) {
      visit.reviewState = "pending";
      this.#draw();
      announce(t("page-reviewing"));
      visit.review = (await this.#actions.send("review"))?.review;
      if (visit !== this.#visit) return;
    }
    const review = isClosing ? undefined : visit.review;
    visit.reviewState = review && "shown";
    const { plies, you } = this.#game;
    visit.browsingAt = review?.mistakes.find((at) => plies[at].colour === you) ?? review?.mistakes[0];
    this.#draw();
    if (review?.mistakes.length === 0) toast(t("page-no-mistakes"));
    else if (review && visit.view) announce(historyText(visit.view));
  }

  #nextMistake() {
    const { review, at = 0 } = this.#visit?.view ?? {};
    if (review) this.#goTo(review.mistakes.find((mistake) => mistake > at) ?? review.mistakes[0]);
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
    const { game, plies, at, review, outcome, turn } = view;
    // An undo may have taken back the move that was being looked at.
    if (!view.isBrowsing) delete visit.browsingAt;
    const { levels } = this.#client;
    const hadFocus = byId("game").contains(document.activeElement);
    set(byId("game"), { "data-game": game.id, "data-reviewing": review !== null, "data-browsing": view.isBrowsing });
    set(byId("game"), { "data-waiting": !!outcome && !review && !!waitingText(view.tournament, view.league) });
    this.#board.draw({
      discs: view.discs,
      you: game.you,
      legal: view.isYourTurn && view.isConnected && !view.isBrowsing ? Object.keys(game.legal) : [],
      last: plies[at - 1]?.square,
      hint: view.hint,
      scores: review?.positions[at]?.scores ?? [],
      played: review ? plies[at]?.square : undefined,
    });
    if (added && !view.isBrowsing) this.#board.animate(added);
    if (outcome?.winner && before && !before.outcome) this.#board.celebrate(outcome.winner);
    this.#cards.draw(view, levels);
    this.#moves.draw(view);
    this.#graph.draw(view);
    drawControls(view, this.#actions, {
      hint: () => this.#hint(),
      share: () => openShare(this.#client, this.#game),
      toggleReview: () => this.#toggleReview(),
      nextMistake: () => this.#nextMistake(),
      backToGame: () => this.step(Infinity),
    });
    update(byId("status"), statusText(view));
    const [notes, tally] = smallPrint(view, levels);
    update(byId("notes"), notes);
    update(byId("tally"), tally);
    update(byId("progress"), !review && view.tournament && progressText(view.tournament));
    if (outcome) setTitle(resultHeadline(game, outcome));
    else setTitle(turn && turn !== game.you ? turnText(game, turn) : t("page-your-move"));
    // The button that had the focus has gone.
    if (hadFocus && document.activeElement === document.body) this.#board.focus();
    tellNews(before, view, added);
  }
}
