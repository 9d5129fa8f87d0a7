// Sends a record to the server to be read. It goes by HTTP, since a frame holds only 2 KB.

import { sentence, t } from "./words.js";

/** @import { Client } from "./client.js" */
/** @import { Imported } from "./protocol.js" */

const LARGEST_MEGABYTES = 10;
/** Enough for the largest file on a slow connection. */
const PATIENCE = 120_000;

/**
 * @param {Client} client
 * @param {Blob} record
 * @param {string} [pick] A game's number, or a player's name.
 * @returns {Promise<Imported | { type: "refused", text: Node | string }>}
 */
export async function importRecord({ signIn }, record, pick) {
  if (record.size > LARGEST_MEGABYTES * 2 ** 20) {
    return { type: "refused", text: t("page-too-large", { megabytes: LARGEST_MEGABYTES }) };
  }
  try {
    const response = await fetch(pick ? `import?${new URLSearchParams({ pick })}` : "import", {
      method: "POST",
      headers: { authorization: `Bearer ${signIn?.token()}` },
      body: record,
      signal: AbortSignal.timeout(PATIENCE),
    });
    if (response.ok) return await response.json();
    // A proxy's own page of HTML is no sentence of the bot's.
    const text = response.headers.get("content-type")?.startsWith("text/plain") && (await response.text());
    return { type: "refused", text: text ? sentence(text) : t("page-import-failed") };
  } catch {
    return { type: "refused", text: t("page-import-failed") };
  }
}
