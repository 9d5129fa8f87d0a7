// Discord's side of the messages that its Embedded App SDK posts from an Activity's frame.
// The SDK silently drops a reply that does not fit its schema, so each has every field that it requires.

import { activityStep, userOfToken } from "./api.js";
import { offerLink } from "./leaving.js";

/**
 * @typedef {import("./api.js").Seat} Seat
 * @typedef {import("./api.js").User} User
 * @typedef {{ cmd: string, nonce: string, evt?: string, args?: Record<string, any> }} Request
 */

const OPCODE = { handshake: 0, frame: 1, close: 2 };
const ERROR = { unknown: 1000, payload: 4000, command: 4002, permission: 4006, clientId: 4007, token: 4009, oauth: 5000 };
const LAYOUT = { focused: 0, pictureInPicture: 1 };
const PARTICIPANTS_UPDATE = "ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE";
const LAYOUT_UPDATE = "ACTIVITY_LAYOUT_MODE_UPDATE";
const TOKEN_LIFE = 7 * 24 * 3600 * 1000;

class Refusal extends Error {
  /**
   * @param {number} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @param {User} user */
function participant({ id, name, bot }) {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: "0", flags: 0, bot };
}

export class SdkHost {
  #frame;
  #seat;
  #application;
  #onClose;
  #listening = new AbortController();
  #isAuthenticated = false;
  /** @type {Set<string | undefined>} */
  #subscriptions = new Set();
  /** What each event last said, or would have said to a subscriber. */
  #state = {
    [PARTICIPANTS_UPDATE]: { participants: /** @type {object[]} */ ([]) },
    [LAYOUT_UPDATE]: { layout_mode: LAYOUT.focused },
  };

  /**
   * @param {HTMLIFrameElement} frame
   * @param {Seat} seat
   * @param {User} application the bot, which has its application's id
   * @param {() => void} onClose the Activity has asked to be closed
   */
  constructor(frame, seat, application, onClose) {
    this.#frame = frame;
    this.#seat = seat;
    this.#application = application;
    this.#onClose = onClose;
    addEventListener("message", (event) => this.#receive(event), { signal: this.#listening.signal });
  }

  stop() {
    this.#listening.abort();
  }

  /** @param {User[]} users */
  setParticipants(users) {
    this.#update(PARTICIPANTS_UPDATE, { participants: users.map(participant) });
  }

  /** @param {boolean} isSmall */
  setPictureInPicture(isSmall) {
    this.#update(LAYOUT_UPDATE, { layout_mode: isSmall ? LAYOUT.pictureInPicture : LAYOUT.focused });
  }

  /**
   * @param {typeof PARTICIPANTS_UPDATE | typeof LAYOUT_UPDATE} event
   * @param {object} data
   */
  #update(event, data) {
    if (JSON.stringify(data) === JSON.stringify(this.#state[event])) return;
    Object.assign(this.#state[event], data);
    if (this.#subscriptions.has(event)) this.#dispatch(event, data);
  }

  /** @param {MessageEvent} event */
  #receive({ source, origin, data }) {
    if (source !== this.#frame.contentWindow || origin !== location.origin || !Array.isArray(data)) return;
    const [opcode, payload] = data;
    if (opcode === OPCODE.handshake) this.#shakeHands(payload.client_id);
    else if (opcode === OPCODE.frame) this.#answer(payload);
    else if (opcode === OPCODE.close) this.#onClose();
  }

  /** @param {string} clientId */
  #shakeHands(clientId) {
    if (clientId !== this.#application.id) {
      return this.#post(OPCODE.close, { code: ERROR.clientId, message: "Invalid client id" });
    }
    this.#isAuthenticated = false;
    this.#subscriptions.clear();
    this.#dispatch("READY", { v: 1, config: { api_endpoint: `//${location.host}/api`, environment: "demo" } });
  }

  /** @param {Request} request */
  async #answer(request) {
    const { cmd, nonce } = request;
    try {
      this.#post(OPCODE.frame, { cmd, nonce, evt: null, data: await this.#perform(request) });
    } catch (error) {
      const code = error instanceof Refusal ? error.code : ERROR.unknown;
      this.#post(OPCODE.frame, { cmd, nonce, evt: "ERROR", data: { code, message: String(error) } });
    }
  }

  /**
   * @param {Request} request
   * @returns {Promise<?object>}
   */
  async #perform({ cmd, evt, args = {} }) {
    if (cmd === "AUTHORIZE") return this.#authorise(args.client_id);
    if (cmd === "AUTHENTICATE") return this.#authenticate(args.access_token);
    if (cmd === "CAPTURE_LOG") return null;
    if (!this.#isAuthenticated) throw new Refusal(ERROR.permission, "Not authenticated");
    switch (cmd) {
      case "SUBSCRIBE":
        this.#subscriptions.add(evt);
        return { evt };
      case "UNSUBSCRIBE":
        this.#subscriptions.delete(evt);
        return { evt };
      case "GET_ACTIVITY_INSTANCE_CONNECTED_PARTICIPANTS":
        return this.#state[PARTICIPANTS_UPDATE];
      case "SET_CONFIG":
        return { use_interactive_pip: Boolean(args.use_interactive_pip) };
      case "OPEN_EXTERNAL_LINK":
        if (!/^https?:\/\//.test(args.url)) throw new Refusal(ERROR.payload, "Invalid URL");
        return { opened: await offerLink(args.url) };
      default:
        throw new Refusal(ERROR.command, `The demo does not know ${cmd}`);
    }
  }

  /**
   * The demo's members consent without being asked.
   * @param {string} clientId
   */
  async #authorise(clientId) {
    const code = clientId === this.#application.id && (await activityStep("authorise", this.#seat)).code;
    if (!code) throw new Refusal(ERROR.oauth, "OAuth2 error");
    return { code };
  }

  /** @param {string} token */
  async #authenticate(token) {
    const user = await userOfToken(token);
    if (user?.id !== this.#seat.member) throw new Refusal(ERROR.token, "Invalid access token");
    this.#isAuthenticated = true;
    const { id, name } = this.#application;
    return {
      access_token: token,
      user: { ...user, public_flags: 0 },
      scopes: ["identify"],
      expires: new Date(Date.now() + TOKEN_LIFE).toISOString(),
      application: { id, name, description: "" },
    };
  }

  /**
   * @param {string} evt
   * @param {object} data
   */
  #dispatch(evt, data) {
    this.#post(OPCODE.frame, { cmd: "DISPATCH", evt, nonce: null, data });
  }

  /**
   * @param {number} opcode
   * @param {object} payload
   */
  #post(opcode, payload) {
    this.#frame.contentWindow?.postMessage([opcode, payload], location.origin);
  }
}
