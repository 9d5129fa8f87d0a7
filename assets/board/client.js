// What every screen needs: who is signed in, which screen is wanted, and a way to ask the server.

import { recordPlace, recordScreen } from "./address.js";
import { placeId } from "./analysis-place.js";
import { Connection } from "./connection.js";
import { clearToast, showNotice, showWaiting, toast } from "./screens.js";
import { sentence, t } from "./words.js";

/** @import { Kind } from "./address.js" */
/** @import { AnalysisRequest, Names, Place } from "./analysis-place.js" */
/** @import { Done, Frame, Member, Request, Screen, Sentence, Welcome } from "./protocol.js" */
/** @import { StudyLink, StudyPage, Tournament, TournamentGame } from "./protocol.js" */

export class Client {
  /** @type {?import("./sign-in.js").SignIn} */
  signIn = null;
  /** @type {?Member} */
  member = null;
  /** @type {Welcome["levels"]} */
  levels = [];
  /** @type {?string} The game, invitation, tournament, study link or place that is wanted. Null is the lobby. */
  wanted = null;
  /** @type {Kind} */
  wantedKind = "game";
  /** @type {?Tournament} The latest to have come. */
  tournament = null;
  /** @type {TournamentGame[]} */
  tournamentGames = [];
  /** It rises whenever another screen is asked for, so that a slow answer cannot bring an earlier one back. */
  #wish = 0;
  #onStudy;
  #onAnalysis;

  /**
   * @param {(frame: Frame) => void} onFrame
   * @param {(page: StudyPage) => void} onStudy
   * @param {(request: AnalysisRequest) => void} onAnalysis
   * @param {() => void} onDrop
   */
  constructor(onFrame, onStudy, onAnalysis, onDrop) {
    this.#onAnalysis = onAnalysis;
    this.#onStudy = onStudy;
    this.connection = new Connection(onFrame, onDrop);
  }

  /**
   * Sends a request, shows why if it fails, and opens the game or study page that it leads to.
   * @param {Request} request
   * @returns {Promise<?Done>}
   */
  async ask(request) {
    clearToast();
    if (!this.connection.isUp) toast(t("page-not-connected"));
    const isStudy = request.type === "study";
    const answer = await (isStudy ? this.#requestStudy(request.link) : this.connection.request(request));
    if (answer?.type === "refused") toast(sentence(answer.text));
    if (answer?.type !== "done") return null;
    if (answer.game && answer.game !== this.wanted) await this.open(answer.game);
    if (answer.study) this.#showStudy(answer.study);
    return answer;
  }

  /**
   * The screen stays as it is until the page has come, and if it is refused.
   * @param {StudyLink} link
   */
  study(link) {
    return this.ask({ type: "study", link });
  }

  /**
   * @param {Place} place
   * @param {Names} [names] The players', for a game of the bot's own.
   */
  analyse(place, names) {
    const id = placeId(place);
    this.#want(id, "analysis", false);
    this.#showAnalysis(id, names);
  }

  /** @param {string} id The place that the analysis board has moved to by itself. */
  noteAnalysis(id) {
    if (this.wantedKind !== "analysis") return;
    this.wanted = id;
    if (this.signIn?.kind === "link") recordPlace(id);
  }

  /**
   * A frame for the screen that has just been left may still have been on its way.
   * @param {Screen} screen
   */
  wants(screen) {
    if (screen.type === "study") return screen.link === this.wanted;
    if (screen.type === "analysis") return this.wantedKind === "analysis";
    return (screen.type === "lobby" ? null : screen.id) === this.wanted;
  }

  /**
   * While the connection is down this only notes the wish, which is asked for once it is back.
   * @param {?string} id
   * @param {Kind} [kind]
   * @param {boolean} [isCorrection] The screen that is being left is not worth going back to.
   */
  async open(id, kind = "game", isCorrection = false) {
    this.#want(id, kind, isCorrection);
    if (id && kind === "analysis") return this.#showAnalysis(id);
    if (id && kind === "study") return this.#reopenStudy(id);
    const answer = await this.connection.request({ type: "open", [kind]: id });
    if (answer?.type === "refused" && this.wanted === id) this.leave(answer.text);
  }

  /** From a screen that is not worth going back to. */
  returnToLobby() {
    return this.open(null, "game", true);
  }

  /**
   * Leaves a screen that cannot be shown, for the lobby if there is one.
   * @param {Sentence} reason
   */
  leave(reason) {
    if (this.wanted && this.signIn?.kind !== "watch") {
      toast(sentence(reason));
      this.returnToLobby();
    } else {
      showNotice({ title: t("page-denied"), text: sentence(reason) });
    }
  }

  /**
   * @param {?string} id
   * @param {Kind} kind
   * @param {boolean} isCorrection
   */
  #want(id, kind, isCorrection) {
    [this.wanted, this.wantedKind] = [id, kind];
    this.#wish++;
    showWaiting(false);
    if (this.signIn?.kind === "link") recordScreen(id, kind, isCorrection);
  }

  /**
   * @param {string} id
   * @param {Names} [names]
   */
  #showAnalysis(id, names) {
    this.#followLobby();
    this.#onAnalysis({ type: "analysis", id, names });
  }

  /**
   * From the address, or on a new connection, where there is no screen to stay on if it is refused.
   * @param {StudyLink} link
   */
  async #reopenStudy(link) {
    this.#followLobby();
    const answer = await this.#requestStudy(link);
    if (answer?.type === "refused") this.leave(answer.text);
    else if (answer?.study) this.#showStudy(answer.study);
    else if (answer?.game) await this.open(answer.game);
  }

  /**
   * Null if the member has gone elsewhere by the time that it is answered.
   * @param {StudyLink} link
   */
  async #requestStudy(link) {
    const wish = ++this.#wish;
    showWaiting(true);
    const answer = await this.connection.request({ type: "study", link });
    if (wish !== this.#wish) return null;
    showWaiting(false);
    return answer;
  }

  /** @param {StudyPage} page */
  #showStudy(page) {
    if (this.wantedKind !== "study") this.#followLobby();
    [this.wanted, this.wantedKind] = [page.link, "study"];
    if (this.signIn?.kind === "link") recordScreen(page.link, "study", false);
    this.#onStudy(page);
  }

  /** The server has no screen for studying or analysis, and must not go on following a game that has been left. */
  #followLobby() {
    this.connection.request({ type: "open" });
  }
}
