// What every screen needs: who is signed in, which screen is wanted, and a way to ask the server.

import { recordScreen } from "./address.js";
import { Connection } from "./connection.js";
import { clearToast, showNotice, toast } from "./screens.js";
import { sentence, t } from "./words.js";

/** @import { Kind } from "./address.js" */
/** @import { Done, Frame, Member, Request, Screen, Sentence, Welcome } from "./protocol.js" */
/** @import { Tournament, TournamentGame } from "./protocol.js" */

export class Client {
  /** @type {?import("./sign-in.js").SignIn} */
  signIn = null;
  /** @type {?Member} */
  member = null;
  /** @type {Welcome["levels"]} */
  levels = [];
  /** @type {?string} The game, invitation or tournament that is wanted on screen. Null is the lobby. */
  wanted = null;
  /** @type {Kind} */
  wantedKind = "game";
  /** @type {?Tournament} The latest to have come. */
  tournament = null;
  /** @type {TournamentGame[]} */
  tournamentGames = [];

  /**
   * @param {(frame: Frame) => void} onFrame
   * @param {() => void} onDrop
   */
  constructor(onFrame, onDrop) {
    this.connection = new Connection(onFrame, onDrop);
  }

  /**
   * Sends a request, shows why if it fails, and opens any game that it has begun.
   * @param {Request} request
   * @returns {Promise<?Done>}
   */
  async ask(request) {
    clearToast();
    if (!this.connection.isUp) toast(t("page-not-connected"));
    const answer = await this.connection.request(request);
    if (answer?.type === "refused") toast(sentence(answer.text));
    if (answer?.type !== "done") return null;
    if (answer.game && answer.game !== this.wanted) await this.open(answer.game);
    return answer;
  }

  /**
   * A frame for the screen that has just been left may still have been on its way.
   * @param {Screen} screen
   */
  wants(screen) {
    return (screen.type === "lobby" ? null : screen.id) === this.wanted;
  }

  /**
   * While the connection is down this only notes the wish, which is asked for once it is back.
   * @param {?string} id
   * @param {Kind} [kind]
   * @param {boolean} [isCorrection] The screen that is being left is not worth going back to.
   */
  async open(id, kind = "game", isCorrection = false) {
    [this.wanted, this.wantedKind] = [id, kind];
    if (this.signIn?.kind === "link") recordScreen(id, kind, isCorrection);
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
}
