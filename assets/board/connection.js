// The socket: requests and their answers, noticing that it has died, and coming back.

import { learnServerTime } from "./server-time.js";
import { language } from "./words.js";

/** @import { Done, Frame, Hello, Request } from "./protocol.js" */
/** @typedef {Done | Extract<Frame, { type: "refused" }>} Answer */

const PING_EVERY = 20_000;
const PING_PATIENCE = 10_000;
/** A request that has taken this long raises the question of whether anyone is there. */
const SLOW_REQUEST = 3000;
/** An Activity's hello waits for Discord too. */
const HELLO_PATIENCE = 20_000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 5000;

export class Connection {
  /** @type {?WebSocket} */
  #socket = null;
  /** @type {?() => Promise<?Hello>} Null while there is no wish to be connected. */
  #hello = null;
  /** @type {Map<number, (answer: ?Answer) => void>} */
  #waiting = new Map();
  #isWelcome = false;
  #lastId = 0;
  #failures = 0;
  #retryTimer = 0;
  #silenceTimer = 0;
  #onFrame;
  #onDrop;

  /**
   * @param {(frame: Frame) => void} onFrame
   * @param {() => void} onDrop
   */
  constructor(onFrame, onDrop) {
    this.#onFrame = onFrame;
    this.#onDrop = onDrop;
    setInterval(() => this.#ping(), PING_EVERY);
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#socket && this.#drop());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  get isUp() {
    return this.#isWelcome;
  }

  /** @param {() => Promise<?Hello>} hello Asked before each attempt. Null gives up. */
  start(hello) {
    this.stop();
    this.#hello = hello;
    this.#failures = 0;
    this.#connect();
  }

  stop() {
    this.#hello = null;
    this.#close();
  }

  /**
   * @param {Request} request
   * @returns {Promise<?Answer>} Null if the connection is down, or drops first.
   */
  request(request) {
    if (!this.#isWelcome) return Promise.resolve(null);
    const id = ++this.#lastId;
    this.#socket?.send(JSON.stringify({ ...request, id }));
    if (request.type !== "ping") setTimeout(() => this.#waiting.has(id) && this.#ping(), SLOW_REQUEST);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  async #connect() {
    this.#close();
    const source = this.#hello;
    const hello = await source?.();
    if (!hello || source !== this.#hello) return;
    const address = new URL(`socket?language=${language()}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#expectFrame(HELLO_PATIENCE);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = 0;
    if (frame.type === "done" || frame.type === "refused") {
      this.#waiting.get(frame.id)?.(frame);
      this.#waiting.delete(frame.id);
      return;
    }
    if (frame.type === "denied") this.stop();
    if (frame.type === "welcome") {
      this.#isWelcome = true;
      learnServerTime(frame.now, performance.now());
      this.#ping();
    }
    this.#onFrame(frame);
  }

  async #ping() {
    if (!this.#isWelcome) return;
    this.#expectFrame(PING_PATIENCE);
    const askedAt = performance.now();
    const answer = await this.request({ type: "ping" });
    if (answer?.type !== "done" || !answer.now) return;
    learnServerTime(answer.now, askedAt);
    // Not reset on `welcome`: a server that greets and then hangs up must not be hammered.
    this.#failures = 0;
  }

  /** @param {number} patience */
  #expectFrame(patience) {
    this.#silenceTimer ||= setTimeout(() => this.#drop(), patience);
  }

  #wake() {
    if (this.#retryTimer) this.#connect();
    else this.#ping();
  }

  #drop() {
    this.#close();
    const delay = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY);
    // The jitter keeps every page from coming back at the same moment after a restart.
    this.#retryTimer = setTimeout(() => this.#connect(), delay * (0.5 + Math.random() / 2));
    this.#onDrop();
  }

  #close() {
    clearTimeout(this.#retryTimer);
    clearTimeout(this.#silenceTimer);
    this.#retryTimer = this.#silenceTimer = 0;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#isWelcome = false;
    for (const resolve of this.#waiting.values()) resolve(null);
    this.#waiting.clear();
  }
}
