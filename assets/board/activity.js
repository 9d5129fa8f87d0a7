// The page as a Discord Activity. The SDK's promises can hang for ever, so each has a time limit.

/** @import { Hello, Welcome } from "./protocol.js" */
/** @import { SignIn } from "./sign-in.js" */
/** @typedef {{ id: string, name: string }} Person */
/** @typedef {{ id: string, bot: boolean, username: string, global_name?: ?string, nickname?: string }} Participant */

/**
 * The part of `@discord/embedded-app-sdk` that is used here.
 * @typedef {object} Sdk
 * @property {string} instanceId
 * @property {() => Promise<void>} ready
 * @property {(event: string, listener: (data: { participants: Participant[] }) => void) => Promise<unknown>} subscribe
 * @property {{
 *   authorize(request: object): Promise<{ code: string }>,
 *   authenticate(request: { access_token: string }): Promise<unknown>,
 *   getInstanceConnectedParticipants(): Promise<{ participants: Participant[] }>,
 *   openExternalLink(request: { url: string }): Promise<unknown>,
 *   setConfig(request: { use_interactive_pip: boolean }): Promise<unknown>,
 * }} commands
 */

const PATIENCE = 15_000;
/** The first time, the member has Discord's consent screen to read. */
const CONSENT_PATIENCE = 60_000;

const { sdk: sdkAddress = "", clientId = "" } = document.documentElement.dataset;

export const isActivity = sdkAddress !== "" && new URLSearchParams(location.search).has("frame_id");

/**
 * @template T
 * @param {number} patience
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function within(patience, promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("Discord did not answer")), patience);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @implements {SignIn} */
export class Activity {
  kind = /** @type {const} */ ("activity");
  /** @type {?Sdk} */
  #sdk = null;
  /** @type {?string} */
  #token = null;
  /** @type {?string} Discord's, until the SDK has taken it. */
  #accessToken = null;
  /** @type {?string} */
  #game = null;
  #failedImports = 0;
  #onPeople;

  /** @param {(people: Person[]) => void} onPeople */
  constructor(onPeople) {
    this.#onPeople = onPeople;
  }

  token() {
    return this.#token;
  }

  /** @returns {Promise<Hello>} */
  async hello() {
    if (this.#token) return { type: "session", token: this.#token };
    const sdk = (this.#sdk ??= await this.#handshake());
    const request = { client_id: clientId, response_type: "code", state: "", prompt: "none", scope: ["identify"] };
    const { code } = await within(CONSENT_PATIENCE, sdk.commands.authorize(request));
    return { type: "activity", code, instance: sdk.instanceId };
  }

  /** @param {Welcome} welcome */
  async welcomed({ token, accessToken, game }) {
    this.#token = token ?? this.#token;
    this.#accessToken = accessToken ?? this.#accessToken;
    this.#game = game ?? this.#game;
    if (this.#sdk && this.#accessToken) {
      await within(PATIENCE, this.#sdk.commands.authenticate({ access_token: this.#accessToken }));
      this.#accessToken = null;
      this.#settleIn(this.#sdk);
    }
    return this.#game;
  }

  forget() {
    this.#token = this.#accessToken = this.#game = null;
  }

  /** @param {string} url */
  openLink(url) {
    // Discord asks the member, and a refusal needs no answer.
    this.#sdk?.commands.openExternalLink({ url }).catch(() => {});
  }

  /** An SDK shakes hands only once, as it is made, so each attempt makes its own. */
  async #handshake() {
    const address = new URL(sdkAddress, location.href);
    // A browser remembers that an import has failed.
    if (this.#failedImports) address.searchParams.set("attempt", String(this.#failedImports));
    const { DiscordSDK } = await within(PATIENCE, import(address.href)).catch((error) => {
      this.#failedImports++;
      throw error;
    });
    /** @type {Sdk} */
    const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
    await within(PATIENCE, sdk.ready());
    return sdk;
  }

  /**
   * The game can be played without any of these, so their failures are ignored.
   * @param {Sdk} sdk
   */
  #settleIn(sdk) {
    /** @param {{ participants: Participant[] }} data */
    const report = ({ participants }) => {
      const people = participants.filter(({ bot }) => !bot);
      this.#onPeople(people.map((one) => ({ id: one.id, name: one.nickname || one.global_name || one.username })));
    };
    Promise.allSettled([
      sdk.commands.setConfig({ use_interactive_pip: true }),
      sdk.subscribe("ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE", report),
      sdk.commands.getInstanceConnectedParticipants().then(report),
    ]);
  }
}
