// Whole games on the web board.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  WIPEOUT, askForLinks, discsOnPage, legalSquares, namesOf, play, playOnBoard, playToTheEnd, square, startChallenge,
  waitForAgreement, waitForDisc, waitForText,
} from "./board.js";
import { button, message, press, startDemo } from "./driver.js";

/** The result's score is the one on the board, whoever has won. */
async function checkResult(board) {
  const { dark, light } = await discsOnPage(board);
  const counts = await Promise.all(["#dark-count", "#light-count"].map((count) => board.locator(count).textContent()));
  assert.deepEqual(counts.map(Number), [dark.length, light.length]);
  const score = `${Math.max(dark.length, light.length)}–${Math.min(dark.length, light.length)}`;
  await waitForText(board, "#status", score);
  return score;
}

test("one click starts a game, which is played by mouse, reviewed and shared", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  assert.equal(await page.locator("#starters button").first().textContent(), "Play on the board");
  await playOnBoard(page);
  assert.match(page.url(), /\/board\/#game=\d+$/, "the link's secret has left the address");
  assert.deepEqual(await namesOf(legalSquares(page)), ["c4", "d3", "e6", "f5"]);
  const own = await playToTheEnd(page, (name) => square(page, name).click());
  const score = await checkResult(page);

  await page.locator("#share").click();
  const moves = (await page.locator("#share-moves").inputValue()).match(/[a-h][1-8]/g);
  assert.deepEqual(moves.filter((name) => own.includes(name)), own);
  assert.match(await page.getByRole("link", { name: "Post on X" }).getAttribute("href"), /^https:\/\/(x|twitter)\.com\//);
  const [gif] = await Promise.all([page.waitForEvent("download"), page.locator("#save-gif").click()]);
  assert.equal((await readFile(await gif.path(), "latin1")).slice(0, 6), "GIF89a");
  await button(page, "Close").click();

  await page.locator("#review").click();
  const graph = page.getByRole("slider");
  // An unoptimised engine goes through every position.
  await graph.waitFor({ timeout: 180_000 });
  const { width, height } = await graph.boundingBox();
  const at = Math.floor(moves.length / 3);
  await graph.click({ position: { x: (width * at) / moves.length, y: height / 2 } });
  assert.equal(await graph.getAttribute("aria-valuenow"), String(at));
  assert.equal(await page.locator("[data-square]:not([data-disc=none])").count(), 4 + at);
  assert.match(await square(page, moves[at]).textContent(), /^[+−-]?\d+/, "the move that was played has a score");
  assert.ok(await page.locator("[data-square][data-best]").count());

  await page.goto(demo.origin);
  await message(page, score);
});

test("a whole game is played by keyboard, with N for a new one and M for sound", async (t) => {
  const demo = await startDemo(t);
  const page = await playOnBoard(await demo.tab("Ada", { reducedMotion: "reduce" }));
  const { keyboard } = page;
  const focused = () => page.evaluate(() => document.activeElement.dataset.square);
  const gameId = () => page.locator("#game").getAttribute("data-game");
  const waitForAnotherGame = (id) => page.locator(`#game:not([data-game="${id}"])`).waitFor();

  async function tabToBoard() {
    for (let stops = 0; !(await focused()); stops++) {
      assert.ok(stops < 30, "Tab reaches the board");
      await keyboard.press("Tab");
    }
  }

  async function playByKeys(name, key) {
    const from = await focused();
    for (const [axis, back, on] of [[0, "ArrowLeft", "ArrowRight"], [1, "ArrowUp", "ArrowDown"]]) {
      const distance = name.charCodeAt(axis) - from.charCodeAt(axis);
      for (let step = 0; step < Math.abs(distance); step++) await keyboard.press(distance < 0 ? back : on);
    }
    assert.equal(await focused(), name);
    await keyboard.press(key);
  }

  const sound = (pressed) => page.getByRole("button", { name: "Sound", pressed });
  await sound(true).waitFor();
  await keyboard.press("m");
  await sound(false).waitFor();
  await page.reload();
  await legalSquares(page).first().waitFor();
  await sound(false).waitFor();
  await keyboard.press("M");
  await sound(true).waitFor();

  await tabToBoard();
  await playByKeys("f5", "Enter");
  await waitForText(page, "#announcements", "Dark played f5");
  await waitForText(page, "#announcements", /Light played [a-h][1-8]/);
  const first = await gameId();
  const question = page.getByRole("dialog", { name: /new game\?/ });
  await keyboard.press("n");
  await question.waitFor();
  await keyboard.press("Escape");
  await question.waitFor({ state: "hidden" });
  assert.deepEqual([await gameId(), await focused()], [first, "f5"]);
  await keyboard.press("n");
  await question.waitFor();
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await waitForAnotherGame(first);

  await tabToBoard();
  let turn = 0;
  await playToTheEnd(page, (name) => playByKeys(name, turn++ % 2 ? "Enter" : "Space"));
  await waitForText(page, "#announcements", await checkResult(page));
  assert.equal(await page.evaluate(() => document.getAnimations().filter(({ effect }) => effect.target.closest("[data-square]")).length), 0);
  const second = await gameId();
  await keyboard.press("n");
  await waitForAnotherGame(second);
});

test("page plays chat, both change over in mid-game, and chat shows the result", async (t) => {
  const demo = await startDemo(t);
  const chats = await startChallenge(await demo.tab("Ada"), await demo.tab("Bo"));

  async function followLinkButton(article) {
    const { link } = await askForLinks(article);
    const [page] = await Promise.all([article.page().context().waitForEvent("page"), link.click()]);
    return page;
  }

  const adasPage = await followLinkButton(chats[0]);
  for (const [turn, name] of WIPEOUT.slice(0, 4).entries()) await (turn % 2 ? press(chats[1], name) : play(adasPage, name));
  await waitForDisc(adasPage, WIPEOUT[3], "light");
  await waitForAgreement(adasPage, chats[0]);

  const bosPage = await followLinkButton(chats[1]);
  for (const [turn, name] of WIPEOUT.slice(4, 8).entries()) await (turn % 2 ? play(bosPage, name) : press(chats[0], name));
  await play(adasPage, WIPEOUT[8]);
  for (const page of [adasPage, bosPage]) await waitForText(page, "#status", "13–0");
  for (const chat of chats) await chat.getByText("@Ada wins 13–0").waitFor();
  await waitForAgreement(bosPage, chats[1]);
});
