// The bot in a process of its own, as an operator runs it, with the demo only as its Discord.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  askForLinks, discsOnPage, legalSquares, openGame, play, startChallenge, waitForAgreement, waitForDisc, waitForText,
} from "./board.js";
import { BINARY, end, press, startDemo } from "./driver.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Waits until the demo says that a bot is connected, or that none is. */
function waitForBot(chat, isConnected) {
  return chat.evaluate(async (isConnected) => {
    const { waitForView } = await import("/views.js");
    if (!(await waitForView(({ ready }) => ready === isConnected))) throw new Error("The bot has not come, or not gone");
  }, isConnected);
}

test("a page resumes by itself after the bot is killed, and after its own network drops", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "reversi-restart-"));
  let bot;
  t.after(async () => {
    if (bot) await end(bot, "SIGKILL");
    await rm(folder, { recursive: true });
  });
  const demo = await startDemo(t, "--without-bot");
  const [, apiUrl, token] = await demo.printed(/DISCORD_API_URL=(\S+)\nDISCORD_TOKEN=(\S+)\n/);
  const [ada, bo] = [await demo.tab("Ada"), await demo.tab("Bo")];
  const address = `127.0.0.1:${await freePort()}`;
  demo.origins.push(`http://${address}`);
  const env = {
    DISCORD_API_URL: apiUrl,
    DISCORD_TOKEN: token,
    DATABASE_URL: "sqlite://reversi.db",
    REVERSI_PUBLIC_URL: `http://${address}`,
    REVERSI_WEB_ADDR: address,
    REVERSI_LOG: "error",
  };

  async function startBot() {
    bot = spawn(BINARY, [], { cwd: folder, env, stdio: ["ignore", "ignore", "inherit"] });
    await waitForBot(bo, true);
  }

  await startBot();
  const chats = await startChallenge(ada, bo);
  const page = await openGame(ada, (await askForLinks(chats[0])).signIn);
  await page.evaluate(() => (window.hasNotReloaded = true));
  await play(page, "f5");
  await press(chats[1], "d6");
  await legalSquares(page).first().waitFor();
  const before = await discsOnPage(page);

  await end(bot, "SIGKILL");
  await waitForText(page, "#connection", "Reconnecting");
  assert.equal(await legalSquares(page).count(), 0);
  await waitForBot(bo, false);
  await startBot();
  await legalSquares(page).first().waitFor();
  assert.equal(await page.locator("#connection").textContent(), "");
  assert.deepEqual(await discsOnPage(page), before);
  await play(page, "c3");
  await chats[1].getByText("Dark played c3").waitFor();

  await page.context().setOffline(true);
  await waitForText(page, "#connection", "Reconnecting");
  await press(chats[1], "d3");
  await waitForDisc(page, "d3", "none");
  await page.context().setOffline(false);
  await waitForDisc(page, "d3", "light");
  await waitForAgreement(page, chats[1]);
  assert.ok(await page.evaluate(() => window.hasNotReloaded));
});
