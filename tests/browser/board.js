// Works the web board. `board` is a tab that shows it, or the Activity's frame.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE, button, message, press } from "./driver.js";

/** The shortest game there is: dark wins 13–0. */
export const WIPEOUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(" ");

export const square = (board, name) => board.locator(`[data-square="${name}"]`);
export const legalSquares = (board) => board.locator("[data-square][data-legal]");
export const namesOf = (cells) => cells.evaluateAll((all) => all.map((cell) => cell.dataset.square).sort());

export const waitForDisc = (board, name, disc) => square(board, name).and(board.locator(`[data-disc="${disc}"]`)).waitFor();
export const waitForText = (board, selector, hasText) => board.locator(selector, { hasText }).waitFor();

/** Clicks a square once it may be played. */
export const play = (board, name) => square(board, name).and(legalSquares(board)).click();

/** Repeats a check until it passes, for what no locator can wait for. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; ; await pause(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function discsOnPage(board) {
  const [dark, light] = await Promise.all(["dark", "light"].map((disc) => namesOf(board.locator(`[data-square][data-disc=${disc}]`))));
  return { dark, light };
}

/** As the alt text of a chat board's picture lists them. */
export async function discsInChat(article) {
  const lists = (await article.locator("img").getAttribute("alt")).match(/Dark: (.*?)\. Light: (.*?)\./);
  const [dark, light] = lists.slice(1).map((list) => (list.match(/[a-h][1-8]/g) ?? []).sort());
  return { dark, light };
}

export const waitForAgreement = (board, article) =>
  eventually(async () => assert.deepEqual(await discsOnPage(board), await discsInChat(article)));

/** From the demo's first screen to the member's first move against the AI, in one click. */
export async function playOnBoard(page) {
  await button(page, "Play on the board").click();
  await legalSquares(page).first().waitFor();
  return page;
}

/** Plays against the AI until the game ends, and returns the member's moves. */
export async function playToTheEnd(board, makeMove) {
  const moves = [];
  for (;;) {
    await legalSquares(board).or(board.locator("#new-game")).first().waitFor();
    const [name] = await namesOf(legalSquares(board));
    if (!name) return moves;
    await makeMove(name);
    await square(board, name).and(board.locator(":not([data-disc=none])")).waitFor();
    moves.push(name);
  }
}

/** Ada (dark) and Bo (light) start a game in chat. Returns each one's view of its message. */
export async function startChallenge(ada, bo) {
  await button(ada, "Challenge Bo").click();
  const articles = await Promise.all([ada, bo].map((page) => message(page, "challenges you")));
  await press(articles[1], "Accept");
  return articles;
}

/** Presses Open board, and returns the private answer's link button and the addresses in it. */
export async function askForLinks(article) {
  const answers = article.page().locator("article.private", { hasText: "Don't share the button's link" });
  const answer = answers.nth(await answers.count());
  await button(article, "Open board").click();
  const link = answer.getByRole("link", { name: /in your browser/ });
  const [signIn, watch] = await Promise.all([link, answer.locator(".text a")].map((a) => a.getAttribute("href")));
  return { link, signIn, watch };
}

/** Follows a link to a game. */
export async function openGame(page, address) {
  await page.goto(address);
  await page.locator("#game [data-disc=dark]").first().waitFor();
  return page;
}
