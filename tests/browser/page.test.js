// What holds for the web board's page on any device: its clocks, size, layout and accessibility.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  WIPEOUT, askForLinks, eventually, legalSquares, openGame, play, playOnBoard, startChallenge, waitForText,
} from "./board.js";
import { SMALL_PHONE, checkAccessibility, checkFit } from "./checks.js";
import { startDemo } from "./driver.js";
import { tapWire } from "./wire.js";

const HOUR = 3_600_000;

test("a small phone needs no scrolling, and axe-core finds nothing serious there or on a desktop", async (t) => {
  const demo = await startDemo(t);
  const [phone, desktop] = [await demo.tab("Ada", SMALL_PHONE), await demo.tab("Bo")];
  const pages = [phone, desktop];
  for (const chat of await startChallenge(phone, desktop)) await openGame(chat.page(), (await askForLinks(chat)).signIn);

  async function check(screen) {
    await checkFit(phone, screen);
    await Promise.all(pages.map((page) => checkAccessibility(page, screen)));
  }

  for (const [turn, name] of WIPEOUT.entries()) {
    if (turn === 2) await legalSquares(phone).first().waitFor().then(() => check("a game"));
    await play(pages[turn % 2], name);
  }
  await waitForText(phone, "#status", "13–0");
  await checkFit(phone, "a result");
  for (const page of pages) {
    await page.locator("#review").click();
    await page.getByRole("slider").waitFor({ timeout: 120_000 });
  }
  await check("a review's summary");
  for (const page of pages) await page.locator("#graph").press("ArrowLeft");
  await waitForText(phone, "#status", "Move 9 of 9");
  await check("a move in a review");
  for (const page of pages) {
    await page.locator("#to-lobby").click();
    await page.locator("#finished-games li").waitFor();
    await checkAccessibility(page, "the lobby");
  }
  await phone.locator("#play-ai").tap();
  await legalSquares(phone).first().waitFor();
  await checkFit(phone, "a game against the AI");
  await checkAccessibility(phone, "a game against the AI");
});

test("the clock counts down by the server's time, whatever the device's is", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  const wire = await tapWire(page);
  await page.clock.setSystemTime(Date.now() + 5 * HOUR);
  await playOnBoard(page);
  assert.ok((await page.evaluate(() => Date.now())) > Date.now() + 4 * HOUR);

  /** Waits for the clock to be right and to show less than `above` seconds. */
  const read = (above) => eventually(async () => {
    const [minutes, seconds] = (await page.locator("#dark-clock").textContent()).split(":").map(Number);
    const [shown, left] = [60 * minutes + seconds, (wire.latest("game").clock.deadline - Date.now()) / 1000];
    assert.ok(shown < above && Math.abs(shown - left) < 1.5, `it shows ${shown} seconds, and ${left} are left`);
    return shown;
  });
  const first = await read(61);
  await page.clock.setSystemTime(Date.now() - 30 * HOUR);
  await read(first - 1);
});

test("the page's files come to at most 100 KB as they are sent", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  const requests = [];
  page.on("request", (request) => request.url().includes("/board/") && requests.push(request));
  await playOnBoard(page);
  await page.locator("#to-lobby").click();
  await page.locator("#own-games li").waitFor();
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const total = sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
  t.diagnostic(`${total} bytes in ${sizes.length} requests`);
  assert.ok(total > 10_000 && total <= 100_000, `${total} bytes`);
});

test("markup in a name stays text", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  // The demo's members cannot be renamed, so this one is renamed on the way to the page.
  const name = "<img src=x onerror=alert(1)>**b**`c`{ $name }";
  await tapWire(page, (frame) => frame.replaceAll('"Ada"', JSON.stringify(name)));
  const noMarkup = async () => assert.equal(await page.locator("img[src=x]").count(), 0);
  await playOnBoard(page);
  await waitForText(page, "#near-card", name);
  await noMarkup();
  await page.locator("#to-lobby").click();
  await waitForText(page, "#signed-in", name);
  await noMarkup();
});
