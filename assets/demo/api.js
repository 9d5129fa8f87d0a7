import { byId } from "./dom.js";

/**
 * @typedef {{ id: string, name: string, bot: boolean, roles: string[] }} User
 * @typedef {{ id: string, name: string }} Role
 * @typedef {{ id: string, name: string, server: ?string, parent: ?string, lastPing: ?string }} Channel
 * @typedef {?Record<string, string>} Translations
 * @typedef {{ name: string, name_localizations?: Translations, value: string | number }} Choice
 * @typedef {{ name: string, description: string, description_localizations?: Translations, type?: number, required?: boolean,
 *   autocomplete?: boolean, min_value?: number, max_value?: number, min_length?: number,
 *   max_length?: number, choices?: Choice[], options?: Option[] }} Option
 * @typedef {{ label: string, value: string, description?: string, default?: boolean }} MenuEntry
 * @typedef {{ type: number, custom_id?: string, url?: string, label?: string, style?: number,
 *   emoji?: { name: string }, disabled?: boolean, placeholder?: string, options?: MenuEntry[] }} Control
 * @typedef {{ title?: string, description?: string, color?: number, image?: { url: string },
 *   fields?: { name: string, value: string, inline?: boolean }[], footer?: { text: string } }} Embed
 * @typedef {{ filename: string, description: ?string, size: number, url: string }} Attachment
 * @typedef {{ id: string, edits: number, private: boolean, pinged: boolean,
 *   command: ?{ user: string, name: string }, content: string, embeds: Embed[],
 *   components: { components: Control[] }[], files: Attachment[] }} Message
 * @typedef {{ member: string, channel: string, ready: boolean, users: User[], channels: Channel[],
 *   roles: Role[], commands: Option[], messages: Message[], hasActivity: boolean, participants: User[] }} View
 * @typedef {{ member: string, channel: string, language: string }} Seat
 * @typedef {{ text: string } | { typing: string } | { user: string } | { file: File }} Entry
 * @typedef {{ error?: string, choices?: Choice[], launched?: boolean, instance?: string, code?: string }} Answer
 */

/** Who this tab plays as, where, and in which language. The address holds it, so a reload or a link keeps it. */
export function seat() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [member, channel, language] = ["member", "channel", "language"].map((name) => address.get(name) ?? "");
  return { member, channel, language };
}

/**
 * @param {{ member?: string, channel?: string, language?: string, message?: string }} change
 * @returns {string}
 */
export function addressOf(change) {
  return `#${new URLSearchParams({ ...seat(), ...change })}`;
}

/** @param {string} text */
export function showStatus(text) {
  byId("status").textContent = text;
}

/**
 * @param {string} path
 * @param {RequestInit} request
 * @returns {Promise<Answer>}
 */
async function post(path, request) {
  /** @type {Answer} */
  const answer = await fetch(path, { method: "POST", ...request })
    .then((response) => response.json())
    .catch(() => ({ error: "That could not be sent. Is the demo still running?" }));
  showStatus(answer.error ?? "");
  return answer;
}

/**
 * It is sent even if the tab is closing.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Answer>}
 */
function postJson(path, body) {
  return post(path, { body: JSON.stringify(body), headers: { "content-type": "application/json" }, keepalive: true });
}

/**
 * Runs a command, or asks for suggestions if one of its options is being typed.
 * @param {string} name
 * @param {[string, Entry][]} entries
 * @returns {Promise<Answer>}
 */
export function command(name, entries) {
  const body = new FormData();
  const options = entries.map(([option, entry], number) => {
    if (!("file" in entry)) return [option, entry];
    body.append(`files[${number}]`, entry.file);
    return [option, { file: String(number) }];
  });
  body.append("payload_json", JSON.stringify({ ...seat(), name, options }));
  return post("/page/command", { body });
}

/**
 * @param {string} message
 * @param {string} control
 * @param {string[]} [values]
 * @returns {Promise<Answer>}
 */
export function click(message, control, values) {
  return postJson("/page/click", { ...seat(), message, control, values });
}

/**
 * @param {"join" | "authorise" | "leave"} step
 * @param {Seat} launchedFrom
 * @returns {Promise<Answer>}
 */
export function activityStep(step, launchedFrom) {
  return postJson(`/page/activity/${step}`, launchedFrom);
}

/**
 * The user object of whoever granted an OAuth2 token, if it is a real one.
 * @param {string} token
 * @returns {Promise<{ id: string } | undefined>}
 */
export async function userOfToken(token) {
  const response = await fetch("/api/v10/users/@me", { headers: { authorization: `Bearer ${token}` } });
  return response.ok ? response.json() : undefined;
}
