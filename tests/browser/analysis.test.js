// The analysis board: scores, variations, opening and setting up positions, solving, and what is refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  WIPEOUT, askForLinks, discsOnPage, eventually, legalSquares, namesOf, openGame, play, playOnBoard, square,
  startChallenge, waitForAgreement, waitForDisc, waitForText,
} from "./board.js";
import { SMALL_PHONE, checkAccessibility, checkFit } from "./checks.js";
import { button, message, startDemo } from "./driver.js";
import { tapWire } from "./wire.js";

const GAME = "f5d6c3d3c4f4c5b3c2b4e3e6f3f6a3d2c1g6b5e2f1g5g4d1e1h4c6b6c7a5d7a4g3a2e7f7f8f2h3h2h6g2h1h5a6a7b7g1b2a8b8c8e8d8g7g8h7h8a1b1";
const TIGER = "f5d6c3d3c4";

const goTo = (page, fields) => page.evaluate((hash) => (location.hash = hash), String(new URLSearchParams(fields)));
const waitForPlace = (page, fields) => page.waitForURL(({ hash }) => hash === `#${new URLSearchParams(fields)}`);
const listed = (page) => page.locator("#variations .move").evaluateAll((all) => all.map((it) => it.dataset.moves));
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function check(page, screen) {
  await checkFit(page, screen);
  await checkAccessibility(page, screen);
}

/** Signs in by way of a first game, and gives that up. */
async function toLobby(page) {
  await playOnBoard(page);
  await page.locator("#resign").click();
  await page.locator("#dialog-confirm").click();
  await page.locator("#new-game").waitFor();
  await page.locator("#to-lobby").click();
}

async function toAnalysis(page) {
  await toLobby(page);
  await button(page, "Analyse").click();
  await waitForPlace(page, { analysis: "" });
  await legalSquares(page).first().waitFor();
}

test("every move has a score that deepens, and variations are kept, returned to and deleted", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab("Ada", SMALL_PHONE);
  const [wire, fetched] = [await tapWire(page), []];
  page.on("request", (request) => fetched.push(request.url().split("/").at(-1)));
  await toLobby(page);
  assert.deepEqual(fetched.filter((name) => /^analysis\.|^explorer/.test(name)), []);
  await button(page, "Analyse").tap();
  await legalSquares(page).first().waitFor();
  assert.deepEqual(await namesOf(page.locator("[data-legal]:has(.score:not(:empty))")), ["c4", "d3", "e6", "f5"]);

  wire.hold();
  await play(page, "f5");
  await waitForDisc(page, "e5", "dark");
  wire.release();
  await play(page, "d6");
  await waitForPlace(page, { analysis: "f5d6" });

  await goTo(page, { analysis: GAME, moves: 5 });
  await waitForText(page, "#analysis-title", "Tiger");
  await waitForText(page, "#analysis-at", "Move 5 of 60");
  assert.deepEqual(await namesOf(page.locator("[data-played]")), ["f4"]);
  assert.match(await page.locator("#verdict").innerText(), /opening book/);

  await goTo(page, { analysis: GAME, moves: 31 });
  await waitForText(page, "#analysis-at", "Move 31 of 60");
  await waitForText(page, "#verdict", "depth");
  const rough = wire.latestWith("analysis").evaluation.certainty;
  await page.locator(`#evaluation[data-certainty]:not([data-certainty="${rough}"])`).waitFor();
  assert.match(await page.locator("#verdict").innerText(), /depth \d+/);
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("]");
  await waitForPlace(page, { analysis: GAME, moves: 36 });
  const searched = wire.requests("deepen").map(({ line }) => line.length / 2);
  assert.deepEqual(searched.filter((moves) => moves > 31 && moves < 36), []);

  await page.getByRole("button", { name: "Move 2: Light d6" }).tap();
  await play(page, "c5");
  await play(page, "f4");
  await button(page, "Previous").tap();
  await play(page, "b6");
  await waitForPlace(page, { analysis: GAME, moves: 2, variation: "c5b6" });
  await check(page, "a variation");
  const [moves, discs] = [await listed(page), await discsOnPage(page)];
  assert.deepEqual(moves.slice(2, 7), ["f5d6c3", "f5d6c5", "f5d6c5f4", "f5d6c5b6", "f5d6c3d3"]);

  await page.reload();
  await legalSquares(page).first().waitFor();
  assert.deepEqual([await listed(page), await discsOnPage(page)], [moves, discs]);
  await wire.drop();
  await button(page, "Back to the game").tap();
  await waitForPlace(page, { analysis: GAME, moves: 2 });
  await page.locator('[data-moves="f5d6c5f4"]').tap();
  await waitForDisc(page, "f4", "light");
  await button(page, "Delete the variation 3. c5").tap();
  await waitForText(page, "#analysis-at", "Move 2 of 60");
  assert.equal((await listed(page)).length, 60);

  await page.keyboard.press("End");
  await waitForPlace(page, { analysis: GAME });
  assert.equal(await legalSquares(page).count(), 0);
  await page.keyboard.press("Home");
  await waitForPlace(page, { analysis: GAME, moves: 0 });
  await page.keyboard.press("ArrowUp");
  await square(page, "d3").press("Enter");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator("[data-square]:focus").getAttribute("data-square"), "c3");
  await page.locator("#best-2").tap();
  await page.waitForURL(/moves=0&variation=d3([a-h][1-8]){2}$/);
  await page.keyboard.press("g");
  await waitForText(page, "#analysis-at", "Start");

  await page.setViewportSize({ width: 400, height: 225 });
  await play(page, "f5");
  const { y, height } = await page.locator("#analysis-steps").boundingBox();
  assert.ok(y + height <= 225);
});

test("a position is opened by name, by text or from a file, or set up by hand, and played on from", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab("Ada", SMALL_PHONE);
  const wire = await tapWire(page);
  await toAnalysis(page);
  const [dialog, field] = [page.getByRole("dialog"), page.locator("#record")];

  await button(page, "Open").tap();
  await field.fill("tige");
  await eventually(() => assert.equal(wire.requests("openings").at(-1).typed, "tige"));
  await checkAccessibility(page, "the Open dialog");
  await dialog.getByRole("button", { name: /^Tiger / }).tap();
  await waitForPlace(page, { analysis: TIGER });

  await button(page, "Open").tap();
  await field.fill("f5 d6 a1");
  await field.press("Enter");
  await waitForText(page, "#open-status", "a1");
  let uploads = 0;
  page.on("request", (request) => request.method() === "POST" && uploads++);
  await page.locator("#record-file").setInputFiles(file("huge.pgn", " ".repeat(10 * 2 ** 20 + 1)));
  await waitForText(page, "#open-status", "10 MB");
  assert.equal(uploads, 0);

  const name = "<i>**Cy**</i>";
  const record = (dark, moves) => `[Event "Club"]\n[Black "${dark}"]\n[White "Di"]\n\n${moves}\n\n`;
  const games = record("Ed", "1. f5 f6 2. e6 f4") + record(name, "1. f5 d6 2. c5 f4");
  await page.locator("#record-file").setInputFiles(file("club.pgn", games));
  await waitForText(page, "#choices li:nth-child(2)", name);
  await field.fill("Ed");
  await button(dialog, "Open").tap();
  await waitForPlace(page, { analysis: "f5f6e6f4" });
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, games);
  await dialog.getByRole("button", { name: "Game 2" }).tap();
  await waitForText(page, "#analysis-dark", name);

  await button(page, "Set up").tap();
  await button(page, "Clear").tap();
  assert.deepEqual(await discsOnPage(page), { dark: [], light: [] });
  await button(page, "Starting position").tap();
  for (const corner of ["a1", "h8", "h8"]) await square(page, corner).tap();
  await page.locator("#place-light").tap();
  await square(page, "a8").tap();
  await page.locator("#light-to-move").tap();
  await check(page, "setting up");
  await button(page, "Analyse").tap();
  await play(page, "f4");
  const board = `X${"-".repeat(26)}OX------XO${"-".repeat(19)}O------- O`;
  await waitForPlace(page, { analysis: `${board} f4` });
  await button(page, "Copy").tap();
  assert.equal(await page.locator("#analysis-line").inputValue(), `${board} f4`);
  assert.match(await page.locator("#analysis-board-string").inputValue(), /^X-{26}OOO-{5}XO-{19}O-{7} X$/);
  await button(dialog, "Close").tap();

  await button(page, "First").tap();
  const discs = await discsOnPage(page);
  await button(page, "Play on").tap();
  await waitForText(page, "#far-card", "AI");
  assert.deepEqual(await discsOnPage(page), discs);
  await play(page, "f4");
  await page.locator("#move-2").waitFor();
  await page.locator("#resign").tap();
  await page.locator("#dialog-confirm").tap();
  await button(page, "Analyse").tap();
  await waitForText(page, "#analysis-at", "Move 2 of 2");
  assert.ok(wire.requests("analyse").at(-1).line.startsWith(`${board} f4`));
});

test("Solve states its budget, shows progress and can be stopped, and a refusal to deepen is shown", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  // With no deepening, it is Solve that makes the scores exact.
  const wire = await tapWire(page, (text) => {
    const { id } = JSON.parse(text);
    const isDeeper = wire.requests("deepen").some((request) => request.id === id);
    return isDeeper ? JSON.stringify({ type: "refused", id, text: "The engine needs a rest." }) : text;
  });
  await toAnalysis(page);
  await goTo(page, { analysis: GAME, moves: 31 });
  await waitForText(page, "#toast", "The engine needs a rest.");
  assert.equal(await button(page, "Solve").count(), 0);
  const scores = await page.locator(".score:not(:empty)").count();
  assert.ok(scores > 0 && scores === (await legalSquares(page).count()));

  await goTo(page, { analysis: GAME, moves: 34 });
  await waitForText(page, "#solve-budget", /up to \d+ s/);
  await button(page, "Solve").click();
  await waitForText(page, "#verdict", /Solving: \d+ of \d+ moves/);
  await check(page, "a solve");
  await button(page, "Stop").click();
  // With fewer empty squares, the first scores can be exact already.
  await page.locator('#variations [aria-label^="Move 41:"]').click();
  await waitForPlace(page, { analysis: GAME, moves: 41 });
  await button(page, "Solve").click();
  await page.locator("#evaluation[data-certainty=exact]").waitFor();
  assert.ok(wire.requests("stopSolving").length > 0);
  assert.equal(await page.locator("#toast").textContent(), "");

  await button(page, "Post here").click();
  await waitForText(page, "#toast", "Posted");
  const posted = await message(await demo.tab("Bo"), "for anyone here");
  await waitForAgreement(page, posted);
});

test("a game names its opening and leads to analysis, which is refused while it runs and for the puzzle", async (t) => {
  const demo = await startDemo(t);
  const pages = [await demo.tab("Ada", SMALL_PHONE), await demo.tab("Bo")];
  const [page] = pages;
  const links = [];
  for (const chat of await startChallenge(...pages)) links.push((await askForLinks(chat)).signIn);
  await openGame(pages[1], links[1]);
  const linkToAnalysis = `${links[0]}&${new URLSearchParams({ analysis: GAME, moves: 2, variation: "c5" })}`;
  await page.goto(linkToAnalysis);
  await page.locator("#analysis-notice p").waitFor();
  assert.equal(await page.locator("[data-disc=dark], [data-disc=light]").count(), 0);
  assert.doesNotMatch(page.url(), /key=/);
  await checkAccessibility(page, "a refusal");

  await page.locator("#to-lobby").tap();
  await page.locator("#own-games button").tap();
  for (const [turn, name] of WIPEOUT.entries()) {
    await play(pages[turn % 2], name);
    if (turn === 1) await waitForText(page, "#opening", /Perpendicular/);
  }
  const opening = await page.locator("#opening").innerText();
  await button(page, "Review").tap();
  await page.locator("#summary").waitFor({ timeout: 120_000 });
  await page.locator("#move-7").tap();
  await checkFit(page, "a review");
  const discs = await discsOnPage(page);
  await button(page, "Analyse").tap();
  await waitForText(page, "#analysis-at", "Move 6 of 9");
  await waitForText(page, "#analysis-light", "Bo");
  assert.deepEqual(await discsOnPage(page), discs);
  await button(page, "Back to the review").tap();
  await page.locator('#graph[aria-valuenow="6"]').waitFor();

  await page.locator("#to-lobby").tap();
  await waitForText(page, "#finished-games", opening);
  await button(page, "Daily puzzle").tap();
  await legalSquares(page).first().waitFor();
  const puzzle = await page.locator("#board").evaluate((board) => {
    const marks = { dark: "X", light: "O", none: "-" };
    const squares = [...board.querySelectorAll("[data-square]")].map(({ dataset }) => marks[dataset.disc]);
    return `${squares.join("")} ${marks[board.dataset.you]}`;
  });
  await page.goto(linkToAnalysis);
  await button(page, "Back to the game").waitFor();
  await waitForDisc(page, "c5", "dark");
  const allowed = await discsOnPage(page);
  await goTo(page, { analysis: puzzle });
  await waitForText(page, "#toast", /puzzle/);
  await waitForPlace(page, { analysis: GAME, moves: 2, variation: "c5" });
  assert.deepEqual(await discsOnPage(page), allowed);
});

test("a held key stays within the server's limit, and a search that is displaced is not repeated", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  // Each deepening is answered with what was known, as when the member's other page takes its place.
  const wire = await tapWire(page, (text) => {
    const frame = JSON.parse(text);
    return frame.evaluation ? JSON.stringify({ ...frame, evaluation: wire.latestWith("analysis").evaluation }) : text;
  });
  await toAnalysis(page);
  await goTo(page, { analysis: GAME, moves: 31 });
  await eventually(() => assert.ok(wire.latestWith("evaluation")));
  await page.locator("#evaluation:not([data-deepening])").waitFor();
  assert.equal(wire.requests("deepen").length, 1);

  await goTo(page, { analysis: TIGER });
  await waitForText(page, "#analysis-at", "Move 5 of 5");
  const [askedBefore, began] = [wire.requests("analyse").length, Date.now()];
  await page.evaluate(async () => {
    for (let presses = 0; presses < 101; presses++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: presses % 2 ? "]" : "[", repeat: true }));
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  });
  await waitForPlace(page, { analysis: TIGER, moves: 4 });
  assert.ok(wire.requests("analyse").length - askedBefore <= (Date.now() - began) / 100);
});

test("a move that is refused is taken back, and an address that is no line is read as a record", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  let isRefused = (plies) => plies.length === 1;
  await tapWire(page, (text) => {
    const { id, analysis } = JSON.parse(text);
    return analysis && isRefused(analysis.plies) ? JSON.stringify({ type: "refused", id, text: "Not now." }) : text;
  });
  await toAnalysis(page);
  await play(page, "f5");
  await waitForText(page, "#toast", "Not now.");
  await waitForDisc(page, "f5", "none");
  assert.deepEqual(await listed(page), []);

  await goTo(page, { analysis: "f5f5" });
  await waitForText(page, "#toast", "not the moves of a game");
  await goTo(page, { analysis: "tiger" });
  await waitForPlace(page, { analysis: TIGER });
  await goTo(page, { analysis: "f5 d6 a1" });
  await waitForText(page, "#toast", "a1");
  await waitForPlace(page, { analysis: TIGER });
  // As when a counted game begins elsewhere: the position before is no longer allowed either.
  isRefused = () => true;
  await button(page, "Previous").click();
  await waitForText(page, "#analysis-notice", "Not now.");
  assert.ok(await page.locator("#board").isHidden());
  isRefused = () => false;
  await button(page, "Try again").click();
  await waitForText(page, "#analysis-at", "Move 5 of 5");
});
