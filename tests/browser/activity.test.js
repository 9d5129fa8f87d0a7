// The board as an Activity, in the demo's frame, with Discord's SDK as npm installs it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { WIPEOUT, legalSquares, play, waitForAgreement, waitForText } from "./board.js";
import { become, button, message, run, startDemo } from "./driver.js";

const SDK = fileURLToPath(new URL("node_modules/@discord/embedded-app-sdk", import.meta.url));

const frameOf = (page) => page.frameLocator("#activity iframe");

test("Open board launches the Activity, which signs in through the SDK and shows that game", async (t) => {
  const demo = await startDemo(t, "--activity-sdk", SDK);
  const page = await demo.tab("Ada", { viewport: { width: 1280, height: 800 } });
  await page.evaluate(() => {
    window.posted = [];
    addEventListener("message", ({ data: [, payload] }) => window.posted.push(payload.cmd ?? "handshake"));
  });
  await button(page, "Play the AI").click();
  const chat = await message(page, "to move");
  const [module] = await Promise.all([page.waitForResponse(/\/sdk\/Discord\.mjs$/), button(chat, "Open board").click()]);
  assert.equal(await module.text(), await readFile(`${SDK}/output/Discord.mjs`, "utf8"));

  const activity = frameOf(page);
  await play(activity, "f5");
  assert.deepEqual(await page.evaluate(() => window.posted.slice(0, 3)), ["handshake", "AUTHORIZE", "AUTHENTICATE"]);
  await chat.getByText("Dark played f5").waitFor();
  await waitForAgreement(activity, chat);
  await page.getByRole("link", { name: "Play in your browser" }).waitFor();

  await button(page, "Picture-in-picture").click();
  const fit = await activity.locator("#board").evaluate((board) => {
    const { top, left, bottom, right } = board.getBoundingClientRect();
    return { isSmall: innerHeight < 250, isInside: top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth };
  });
  assert.deepEqual(fit, { isSmall: true, isInside: true });
  await legalSquares(activity).first().click();
  await activity.locator("#move-3").waitFor({ state: "attached" });

  // So soon after Open board, Discord's own launcher leads back to that game.
  await button(page, "Leave").click();
  await button(page, "Launch Activity").click();
  await activity.locator("#move-3").waitFor({ state: "attached" });
  await activity.locator("#to-lobby").click();
  await waitForText(activity, "#signed-in", "Ada");
});

test("the Activity opens a record for analysis, and leaves its history alone", async (t) => {
  const demo = await startDemo(t, "--activity-sdk", SDK);
  const page = await demo.tab();
  await button(page, "Launch Activity").click();
  const activity = frameOf(page);
  const place = () => activity.locator("body").evaluate(() => [location.href, history.length]);
  await waitForText(activity, "#signed-in", "Ada");
  const before = await place();
  await button(activity, "Analyse").click();
  await button(activity, "Open").click();
  await activity.locator("#record").fill("f5 d6");
  await activity.locator("#record").press("Enter");
  await play(activity, "c3");
  await waitForText(activity, "#evaluation", "Best");
  await activity.locator("#to-lobby").click();
  await button(activity, "Analyse").click();
  await activity.locator('[data-moves="f5d6c3"][aria-current]').waitFor();
  assert.deepEqual(await place(), before);
});

test("two members in the Activity challenge each other, play, and share the game", async (t) => {
  const demo = await startDemo(t, "--activity-sdk", SDK);
  const [ada, bo] = [await demo.tab("Ada"), await demo.tab("Bo")];
  const frames = [frameOf(ada), frameOf(bo)];
  await button(ada, "Launch Activity").click();
  await waitForText(frames[0], "#signed-in", "Ada");
  await button(bo, "Join Activity").click();
  await waitForText(frames[1], "#people", "Ada");

  await button(frames[0].locator("#people li", { hasText: "Bo" }), "Challenge").click();
  await button(frames[1], "Accept").first().click();
  await legalSquares(frames[0]).first().waitFor();
  await run(bo, "reversi board");
  const chat = await message(bo, "to move");
  for (const [turn, name] of WIPEOUT.entries()) await play(frames[turn % 2], name);
  for (const frame of frames) await waitForText(frame, "#status", "13–0");
  await chat.getByText("@Ada wins 13–0").waitFor();

  await frames[0].locator("#share").click();
  await button(frames[0], "Post on X").click();
  assert.match(await ada.getByRole("link", { name: "Visit site" }).getAttribute("href"), /^https:\/\/(x|twitter)\.com\//);
  await button(ada, "Cancel").click();

  await frames[1].locator("#to-lobby").click();
  await waitForText(frames[1], "#people", "Ada");
  await button(ada, "Leave").click();
  await frames[1].locator("#people li").waitFor({ state: "detached" });
});

test("at localhost too the Activity connects, and a challenge's unusual terms come before its answer", async (t) => {
  const demo = await startDemo(t, "--activity-sdk", SDK);
  const [ada, bo] = [await demo.tab("Ada"), await demo.blankTab()];
  demo.origins.push(demo.origin.replace("127.0.0.1", "localhost"));
  await bo.goto(demo.origins[1]);
  await become(bo, "Bo");
  await button(bo, "Launch Activity").click();
  const activity = frameOf(bo);
  await waitForText(activity, "#signed-in", "Bo");

  await run(ada, "reversi challenge", { opponent: "Bo", colour: "Light", opening: "f5d6c3" });
  await button(activity, "See terms").click();
  await waitForText(activity, "#invitation-notes", "Ada plays Light · From f5d6c3");
  await button(activity, "Accept").click();
  await activity.locator("#move-3").waitFor({ state: "attached" });
});
