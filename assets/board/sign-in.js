// The ways in from an ordinary browser: a sign-in link, a stored session, or a watch link.

import { browserStorage, tabStorage } from "./storage.js";

/** @import { Hello, Welcome } from "./protocol.js" */

/**
 * @typedef {object} SignIn
 * @property {"link" | "watch" | "activity"} kind
 * @property {() => ?string} token
 * @property {() => Promise<Hello>} hello
 * @property {(welcome: Welcome) => Promise<?string>} welcomed Gives the game that the member came for.
 * @property {() => void} forget
 */

/**
 * The link has been spent, and is kept only to be recognised when it is tapped again.
 * @typedef {{ token: string, link: string, game: ?string }} Session
 */

const SESSIONS_KEPT = 20;

/** @returns {Session[]} The newest comes first. */
function storedSessions() {
  const sessions = browserStorage.get("sessions");
  return Array.isArray(sessions) ? sessions : [];
}

/**
 * @param {?string} key A link's secret. Without one, the tab's session goes on, or else the browser's newest.
 * @returns {?SignIn}
 */
export function linkSignIn(key) {
  /** @type {Session[]} */
  const known = [tabStorage.get("session"), ...storedSessions()].filter(Boolean);
  let session = key ? known.find(({ link }) => link === key) : known.at(0);
  if (!key && !session) return null;
  const others = () => storedSessions().filter(({ token }) => token !== session?.token);
  return {
    kind: "link",
    token: () => session?.token ?? null,
    async hello() {
      return session ? { type: "session", token: session.token } : { type: "link", key: key ?? "" };
    },
    async welcomed({ token, game }) {
      if (token && key) session = { token, link: key, game };
      tabStorage.set("session", session);
      browserStorage.set("sessions", [session, ...others()].slice(0, SESSIONS_KEPT));
      return (key && session?.game) || null;
    },
    forget() {
      if (!session) return;
      tabStorage.set("session", null);
      browserStorage.set("sessions", others());
    },
  };
}

/** Signing out leaves nothing behind that a reload could sign in with, such as an older link's session. */
export function forgetAllSessions() {
  tabStorage.set("session", null);
  browserStorage.set("sessions", []);
}

/**
 * @param {string} key
 * @returns {SignIn}
 */
export function watchSignIn(key) {
  return {
    kind: "watch",
    token: () => null,
    hello: async () => ({ type: "watch", key }),
    welcomed: async ({ game }) => game,
    forget() {},
  };
}
