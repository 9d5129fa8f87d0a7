// What every screen needs: who is signed in, which screen is wanted, and a way to ask the server.

import { recordScreen } from "./address.js";
import { Connection } from "./connection.js";
import { clearToast, showNotice, toast } from "./screens.js";
import { sentence, t } from "./words.js";

/** @import { Done, Frame, Member, Request, Sentence, Welcome } from "./protocol.js" */

export class Client {
  /** @type {?import("./sign-in.js").SignIn} */
  signIn = null;
  /** @type {?Member} */
  member = null;
  /** @type {Welcome["levels"]} */
  levels = [];
  /** @type {?string} The game or invitation that is wanted on screen. Null is the lobby. */
  wanted = null;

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
   * While the connection is down this only notes the wish, which is asked for once it is back.
   * @param {?string} game
   * @param {boolean} [isCorrection] The screen that is being left is not worth going back to.
   */
  async open(game, isCorrection = false) {
    this.wanted = game;
    if (this.signIn?.kind === "link") recordScreen(game, isCorrection);
    const answer = await this.connection.request({ type: "open", game });
    if (answer?.type === "refused" && this.wanted === game) this.leave(answer.text);
  }

  /**
   * Leaves a screen that cannot be shown, for the lobby if there is one.
   * @param {Sentence} reason
   */
  leave(reason) {
    if (this.wanted && this.signIn?.kind !== "watch") {
      toast(sentence(reason));
      this.open(null, true);
    } else {
      showNotice({ title: t("page-denied"), text: sentence(reason) });
    }
  }
}
