// A tournament, as its players go through it on the web board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WIPEOUT, eventually, legalSquares, play, playOnBoard, waitForText } from "./board.js";
import { SMALL_PHONE, checkAccessibility, checkFit } from "./checks.js";
import { become, button, message, run, startDemo } from "./driver.js";
import { tapWire } from "./wire.js";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const NAME = "Cup <b>&</b>";

/**
 * Ada creates a tournament, which each of `members` joins. Each gets a page, in a game against the AI.
 * @param members the options of each one's tab, by their name
 */
async function gather(t, options, members) {
  const demo = await startDemo(t);
  const [chat, pages] = [await demo.tab(), []];
  for (const [name, device] of Object.entries(members)) pages.push(await playOnBoard(await demo.tab(name, device)));
  await run(chat, "reversi-tournament create", { name: NAME, ...options });
  const card = await message(chat, "Starts when");
  for (const name of Object.keys(members)) {
    await become(chat, name);
    await button(card, "Join").click();
    await message(chat, "You are in");
  }
  await become(chat, "Ada");
  return { pages, start: () => button(card, "Start").click() };
}

const gameOn = (page) => page.locator("#game").getAttribute("data-game");
const isDark = async (page) => (await page.locator("#near-card").getAttribute("data-colour")) === "dark";

async function openStandings(page) {
  await page.locator("#to-lobby").click();
  await button(page.locator("#tournaments"), "Standings").click();
  await waitForText(page, "#tournament h2", NAME);
}

/** The pages at each board, dark's first. */
async function tables(pages) {
  const byGame = {};
  for (const page of pages) (byGame[await gameOn(page)] ??= [])[(await isDark(page)) ? 0 : 1] = page;
  return Object.values(byGame);
}

async function resign(page) {
  await page.locator("#resign").click();
  await waitForText(page, "#dialog", "0–64");
  await page.locator("#dialog-confirm").click();
  await waitForText(page, "#status", "resign");
}

test("a player who is studying is taken to their game when it begins", async (t) => {
  const { pages: [page], start } = await gather(t, { rounds: "1" }, { Ada: DESKTOP, Bo: DESKTOP });
  await page.locator("#to-lobby").click();
  await button(page, "Learn").click();
  await waitForText(page, "#study-title", "Lesson 1");
  await start();
  await waitForText(page, "#far-card", "Bo");
  assert.ok(await page.locator("#study").isHidden());
});

test("players are taken from round to round, and see the standings on a phone and a desktop", async (t) => {
  const members = { Ada: { ...SMALL_PHONE, timezoneId: "Asia/Kathmandu" }, Bo: DESKTOP, Cy: DESKTOP, Di: SMALL_PHONE };
  const { pages, start } = await gather(t, { rounds: "2", pause: "12" }, members);
  const [phone, desktop, inLobby, busy] = pages;
  for (const page of [phone, desktop]) await openStandings(page);
  await waitForText(phone, "#tournament-next", "Your first game opens when it starts");
  await checkAccessibility(phone, "the standings");
  await inLobby.locator("#to-lobby").click();
  await waitForText(inLobby, "#tournaments", "4 players · You are in");
  const againstAi = await gameOn(busy);

  await start();
  for (const page of [phone, desktop, inLobby]) await waitForText(page, "#notes", `${NAME}, round 1`);
  await waitForText(busy, "#banner", "You play");
  await checkFit(busy, "a game with a banner");
  assert.equal(await gameOn(busy), againstAi);
  await button(busy, "Go to it").click();
  await waitForText(busy, "#notes", "round 1");

  // A player who leaves their game is called back, and not pulled.
  await inLobby.locator("#to-lobby").click();
  await inLobby.locator("#lobby").waitFor();
  await button(inLobby, "Go to it").click();
  await inLobby.locator("#game").waitFor();

  await waitForText(desktop, "#beside [aria-current]", /Bo.*playing/);
  await waitForText(phone, "#progress", "Round 1 of 2");
  await checkFit(phone, "a tournament's game");
  await phone.locator("#to-standings").click();
  await waitForText(phone, "#dialog [aria-current]", "Ada");
  for (const page of [phone, desktop]) await checkAccessibility(page, "a game with its standings");
  await button(phone, "Close").click();

  const [first, second] = await tables(pages);
  assert.match(await first[0].locator("#dark-clock").textContent(), /^(2:00|[01]:\d\d)$/);
  assert.equal(await first[0].locator("#light-clock").textContent(), "10:00");
  for (const [turn, name] of WIPEOUT.entries()) await play(first[turn % 2], name);
  await waitForText(first[0], "#status", /13–0.*other games to end/);
  assert.deepEqual(await first[0].locator("#controls button").allTextContents(), ["Review", "Analyse", "Share"]);
  await first[0].keyboard.press("n");
  assert.match(first[0].url(), /#game=/);
  await resign(second[1]);

  await waitForText(phone, "#status", "The next round starts at");
  const minutes = Number((await phone.locator("#status time").textContent()).split(":")[1]);
  assert.ok((minutes - new Date().getUTCMinutes() - 44 + 120) % 60 <= 2, "the time is in the reader's zone");
  await checkFit(phone, "a pause");
  await busy.context().setOffline(true);
  for (const page of [phone, desktop, inLobby]) await waitForText(page, "#notes", "round 2");
  assert.match(await busy.locator("#notes").textContent(), /round 1/);
  await busy.context().setOffline(false);
  await waitForText(busy, "#toast", /round 2: you play/);
  await waitForText(busy, "#notes", "round 2");

  for (const table of await tables(pages)) await resign(table.find((page) => page !== first[0]));
  await waitForText(first[0], "#status", "You won the tournament");
  await waitForText(first[1], "#status", /You finished in place [234] of 4/);
  await waitForText(desktop, "#beside", "Finished, after 2 rounds");
  assert.equal(await desktop.locator("main b").count(), 0);
});

test("a league offers the next game in which it is one's move, and opens none by itself", async (t) => {
  const options = { format: "Round robin", clock: "3 days a move" };
  const { pages, start } = await gather(t, options, { Ada: SMALL_PHONE, Bo: DESKTOP, Cy: DESKTOP });
  const [page] = pages;
  await openStandings(page);
  await start();
  await waitForText(page, "#tournament", "0 of 3 games decided");
  await page.reload();
  await button(page, "Next game").click();
  await play(page, "f5");
  await waitForText(page, "#dark-clock", "3d 0h");
  await waitForText(page, "#light-clock", /^(1d 0h|23:59:\d\d)$/);
  await checkFit(page, "a league's game");
  const [answered, next] = [await gameOn(page), page.locator("#next-game")];
  assert.equal(await next.getAttribute("aria-disabled"), "true");

  // Each of three players is dark once, so one of the others now gives her a move.
  for (const other of pages.slice(1)) {
    await other.locator("#to-lobby").click();
    const tile = other.locator(`#own-games .tile:not(#game-${answered})`, { hasText: /v Ada.*Your move/ });
    await other.locator("#own-games .tile", { hasText: "v Ada" }).waitFor();
    if (await tile.count()) await tile.click().then(() => play(other, "d3"));
  }
  await next.click();
  await eventually(async () => assert.notEqual(await gameOn(page), answered));
  await legalSquares(page).first().waitFor();
  assert.ok(await page.locator("#banner").isHidden());
});

test("a forfeit, a game that is called off, and standings of 128 fit a small phone", async (t) => {
  const { pages: [page], start } = await gather(t, {}, { Ada: SMALL_PHONE, Bo: DESKTOP });
  await start();
  await button(page, "Go to it").click();
  await waitForText(page, "#notes", "round 1");

  // The demo has neither so many members nor a clock to wind on, so both are made up on the way.
  const row = (_, n) => ({ rank: n + 1, name: `Player ${n + 1} `.repeat(4), points: "10½", quotient: "1234", isCorrected: n === 99 });
  const waiting = { text: "You are withdrawn. **Join**, on its card, brings you back.", time: null };
  let outcome = { ending: "noShow", winner: "dark", isAborted: false };
  await tapWire(page, (text) => {
    const frame = JSON.parse(text);
    const tournament = { rows: Array.from({ length: 128 }, row), you: 99, waiting };
    return JSON.stringify({ ...frame, ...{ game: { outcome, turn: null, legal: {} }, tournament }[frame.type] });
  });
  await page.reload();
  await waitForText(page, "#status", /wins by forfeit.*withdrawn/);
  await waitForText(page, ".card[data-colour=light]", "No-show");
  await checkFit(page, "a forfeit");
  assert.ok(await page.locator("#prompt").evaluate((box) => box.firstChild.offsetHeight <= box.offsetHeight));
  await page.locator("#to-standings").click();
  await waitForText(page, "#dialog [aria-current]", /Player 100.*corrected/);
  for (const part of ["#dialog [aria-current]", "#dialog-cancel"]) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    assert.ok(y > 0 && y + height < 640 && x + width < 360, `${part} is on the screen`);
  }

  outcome = { ending: "calledOff", winner: null, isAborted: true };
  await page.reload();
  await waitForText(page, "#status", "Called off by the tournament's organiser");
});
