// Learning on the web board: advice, hints, lessons, puzzles, and the review of one's own mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  askForLinks, discsOnPage, eventually, legalSquares, namesOf, openGame, play, playOnBoard, square, startChallenge,
  waitForDisc, waitForText,
} from "./board.js";
import { SMALL_PHONE, checkAccessibility, checkFit } from "./checks.js";
import { button, message, run, startDemo } from "./driver.js";
import { tapWire } from "./wire.js";

/** Dark offers the a1 corner, and light passes it up three times. */
const BLUNDERS = "c4 c3 c2 b2 a2 c5 c6 b5 e6 c1".split(" ");

const waitForMood = (page, mood) => page.locator(`#study[data-mood=${mood}]`).waitFor();
const waitForPosition = (page, at) => page.locator(`#graph[aria-valuenow="${at}"]`).waitFor();

async function check(page, screen) {
  await checkFit(page, screen);
  await checkAccessibility(page, screen);
}

/** Goes to the lobby by way of a first game, and presses a button there. */
async function fromLobby(page, label) {
  await playOnBoard(page);
  await page.locator("#to-lobby").click();
  await button(page, label).click();
}

test("a first board states the goal and stays put, and a hint from chat is marked on it", async (t) => {
  const demo = await startDemo(t);
  const [page, chat] = [await playOnBoard(await demo.tab("Ada", SMALL_PHONE)), await demo.tab("Ada")];
  await waitForText(page, "#advice", "The goal");
  await check(page, "a first board");
  await page.locator("#advice button").tap();
  await waitForText(page, "#study-title", "Lesson 1");
  await page.goBack();
  await waitForText(page, "#advice", "The goal");

  const place = await page.locator("#board").boundingBox();
  await play(page, "f5");
  await page.locator("#advice").waitFor({ state: "hidden" });
  assert.deepEqual(await page.locator("#board").boundingBox(), place);

  await button(await message(chat, /Light played/), "Hint").click();
  await button(await message(chat, "Take a hint?"), "Hint").click();
  const hinted = await page.locator("[data-hint][data-legal]").getAttribute("data-square");
  await waitForText(page, "#announcements", `Try ${hinted}.`);
  await page.reload();
  await waitForText(page, "#status", new RegExp(`Try ${hinted}\\. \\w+`));
  await checkFit(page, "a hint");
  await square(page, hinted).and(page.locator("[data-hint]")).tap();
  await page.locator("[data-hint]").waitFor({ state: "detached" });
});

test("a lesson punishes a wrong move, is tried again by keyboard, and is kept as progress", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab("Ada", SMALL_PHONE);
  await fromLobby(page, "Learn");
  await button(page, "Lessons").tap();
  await checkAccessibility(page, "the list of lessons");
  await page.getByRole("dialog").getByRole("button", { name: "Beside the corners" }).tap();
  await waitForText(page, "#announcements", "X-square");
  assert.equal(await page.locator("[data-square]").count(), 64);
  const [asked, moves] = [await discsOnPage(page), await namesOf(legalSquares(page))];

  await play(page, "g7");
  await waitForMood(page, "wrong");
  await waitForDisc(page, "h8", "light");
  await waitForText(page, "#announcements", /Dark played g7.*Not g7.*Light played h8/);
  assert.equal(await legalSquares(page).count(), 0);
  await check(page, "a wrong move");

  await button(page, "Try again").press("Enter");
  await waitForMood(page, "asking");
  assert.deepEqual(await discsOnPage(page), asked);
  assert.equal(await page.locator("[data-square]:focus").getAttribute("data-square"), "g7");
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.locator("[data-square]:focus").getAttribute("data-square"), "g6");
  await square(page, moves.find((name) => name !== "g7")).press("Enter");
  await waitForMood(page, "right");
  await button(page, "Next").tap();
  await waitForText(page, "#study-notes", "Position 2 of 3");
  await page.reload();
  await waitForText(page, "#study-notes", "Position 2 of 3");

  // However many pages have gone by, one step back is the lobby.
  await page.goBack();
  await button(page, "Progress").tap();
  await waitForText(page, "#study-title", "Your progress");
  assert.ok(await page.locator("#board").isHidden());
  await checkAccessibility(page, "the progress page");
  await page.locator("#study-lessons").getByRole("button", { name: "Beside the corners" }).tap();
  await waitForText(page, "#study-notes", "Position 2 of 3");

  await run(await demo.tab("Bo"), "reversi challenge", { opponent: "Ada" });
  await waitForText(page, "#banner", "Bo challenges you");
});

test("a puzzle's move shows at once and snaps back if refused, and a late answer opens nothing", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  let isRefusing = false;
  const wire = await tapWire(page, (text) => {
    const { id, study } = JSON.parse(text);
    return study && isRefusing ? JSON.stringify({ type: "refused", id, text: "<i>Not</i> now." }) : text;
  });
  await fromLobby(page, "Daily puzzle");
  await waitForText(page, "#study-text", "Dark to play and win");
  const [asked, [move]] = [await discsOnPage(page), await namesOf(legalSquares(page))];

  isRefusing = true;
  wire.hold();
  await play(page, move);
  await waitForDisc(page, move, "dark");
  assert.equal(await legalSquares(page).count(), 0);
  wire.release();
  await waitForText(page, "#toast", "<i>Not</i> now.");
  await legalSquares(page).first().waitFor();
  assert.deepEqual(await discsOnPage(page), asked);

  isRefusing = false;
  await page.locator("#to-lobby").click();
  await page.locator("#own-games li").waitFor();
  wire.hold();
  await button(page, "Learn").click();
  await eventually(() => assert.match(wire.latestWith("study").title, /Lesson 1/));
  await page.locator("#own-games button").click();
  wire.release();
  await waitForText(page, "#status", "Your move");
  assert.match(page.url(), /#game=\d+$/);
});

test("a review leads with the reader's costliest moves, shows one punished, and lets it be tried again", async (t) => {
  const demo = await startDemo(t);
  const pages = [await demo.tab("Ada"), await demo.tab("Bo", SMALL_PHONE)];
  const page = pages[1];
  const wire = await tapWire(page);
  for (const chat of await startChallenge(...pages)) await openGame(chat.page(), (await askForLinks(chat)).signIn);
  for (const [turn, name] of BLUNDERS.entries()) await play(pages[turn % 2], name);
  await page.locator("#resign").tap();
  await page.locator("#dialog-confirm").tap();
  await button(page, "Review").tap();
  await page.locator("#summary").waitFor({ timeout: 120_000 });
  await waitForText(page, "#summary", /Your costliest moves.*accuracy \d+/);
  await check(page, "a review's summary");

  const { mistakes, costliest, positions } = wire.latestWith("review");
  assert.ok(mistakes.length > 1 && mistakes.every((at) => at % 2 === 1), `only light's are Bo's: ${mistakes}`);
  for (const at of [...mistakes, mistakes[0]]) {
    await button(page, "Next mistake").tap();
    await waitForPosition(page, at);
  }
  const markers = await Promise.all((await page.locator("#graph .marker").all()).map((it) => it.boundingBox()));
  assert.equal(markers.length, mistakes.length);
  assert.ok(markers.slice(1).every(({ x }, index) => markers[index].x + markers[index].width <= x));

  const at = costliest[0].index;
  const [mistake, reply] = positions[at].punishment;
  await button(page, "Summary").tap();
  await page.locator("#costliest-1").tap();
  await waitForPosition(page, at);
  assert.deepEqual(await namesOf(page.locator("[data-reply]")), [reply.square]);
  assert.equal(await page.locator("[data-best]").count(), 0);
  assert.doesNotMatch(await page.locator("#status").innerText(), /was better/);
  await check(page, "a mistake");
  await page.keyboard.press("[");
  await page.keyboard.press("]");
  await waitForText(page, "#status", "was better");
  assert.ok((await page.locator("[data-best]").count()) > 0);
  const before = await discsOnPage(page);
  await button(page, "Show why").tap();
  await waitForDisc(page, reply.square, "dark");
  await button(page, "Go back").tap();
  assert.deepEqual(await discsOnPage(page), before);

  await button(page, "Try again").tap();
  await waitForText(page, "#study-text", mistake.square);
  assert.deepEqual(await discsOnPage(page), before);
  await play(page, positions[at].scores.find(({ isBest }) => isBest).square);
  await waitForMood(page, "right");
  await page.reload();
  await button(page, "Back to the review").tap();
  await waitForPosition(page, at);
  assert.equal(await page.locator("[data-best]").count(), 0);

  await button(page, "Try again").tap();
  await waitForMood(page, "asking");
  await page.goBack();
  await waitForPosition(page, at);
  await button(page, "Try again").tap();
  await button(page, "Play on from here").tap();
  await waitForText(page, "#far-card", "AI");
  assert.deepEqual(await discsOnPage(page), before);
});

test("Adaptive shows its step, and three losses in a row bring advice", async (t) => {
  const demo = await startDemo(t);
  const page = await playOnBoard(await demo.tab("Ada", SMALL_PHONE));
  await page.locator("#resign").tap();
  await page.locator("#dialog-confirm").tap();
  await page.locator("#to-lobby").tap();
  await page.getByRole("radio", { name: "Adaptive" }).check();
  await page.locator("#play-ai").tap();
  await waitForText(page, "#far-card", /step \d+/);
  for (const isLast of [false, false, true]) {
    // A game counts once both have moved.
    await legalSquares(page).first().tap();
    await legalSquares(page).first().waitFor();
    await page.locator("#resign").tap();
    await page.locator("#dialog-confirm").tap();
    await waitForText(page, "#status", "resigned");
    if (isLast) break;
    assert.ok(await page.locator("#advice").isHidden());
    await page.locator("#new-game").tap();
  }
  await page.locator("#advice").waitFor();
  await check(page, "advice after losses");
  await page.locator("#advice").getByRole("button", { name: /Lesson/ }).tap();
  await waitForText(page, "#study-title", "Lesson");
});

test("an address too long to be a lesson's leads to the lobby, and the socket stays open", async (t) => {
  const demo = await startDemo(t);
  const page = await playOnBoard(await demo.tab("Ada", SMALL_PHONE));
  const address = page.url().replace(/#.*/, `#study=${"x".repeat(3000)}`);
  await page.goto("about:blank");
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await page.goto(address);
  await button(page, "Learn").waitFor();
  assert.equal(sockets, 1);
});
