// Which language the web board speaks, and that each one's words fit a small phone.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { askForLinks, legalSquares, openGame, play, playOnBoard, waitForText } from "./board.js";
import { SMALL_PHONE, checkFit, checkWords } from "./checks.js";
import { button, message, startDemo } from "./driver.js";

const LOCALES = new URL("../../assets/locales/", import.meta.url);
const SDK = fileURLToPath(new URL("node_modules/@discord/embedded-app-sdk", import.meta.url));

/** One of page.ftl's messages that refers to no other. */
async function words(language, id) {
  const source = await readFile(new URL(`${language}/page.ftl`, LOCALES), "utf8");
  return source.match(new RegExp(`^${id} = (.+)`, "m"))[1];
}

/** Sets the language of the member's Discord, whose tags may add a country. */
async function speak(page, language) {
  if (language === "en") return;
  const tag = await page.locator(`#language [value|="${language}"]`).first().getAttribute("value");
  await Promise.all([page.waitForResponse(/\/page\/events.*language=\w/), page.locator("#language").selectOption(tag)]);
}

/** A text, a label and a tooltip that index.html has from the start. */
async function checkLanguage(board, language) {
  await board.locator(`html[lang="${language}"]`).waitFor();
  assert.equal(await board.locator("#rules").textContent(), await words(language, "page-rules"));
  assert.equal(await board.locator("#board").getAttribute("aria-label"), await words(language, "page-board"));
  assert.equal(await board.locator("#sound").getAttribute("title"), await words(language, "page-sound"));
}

test("by link, the page changes from the browser's language to the member's at sign-in", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab("Ada", { locale: "de-AT" });
  await page.goto(`${demo.origin}/board/`);
  await waitForText(page, "#notice-title", await words("de", "page-welcome"));
  await checkLanguage(page, "de");

  await page.goBack();
  await speak(page, "ja");
  await playOnBoard(page);
  await checkLanguage(page, "ja");
  await waitForText(page, "#near-card", await words("ja", "page-your-move"));
  assert.match(await legalSquares(page).first().getAttribute("aria-label"), new RegExp(await words("ja", "page-square-legal")));
});

test("the Activity changes to the member's language too", async (t) => {
  const demo = await startDemo(t, "--activity-sdk", SDK);
  const page = await demo.tab("Ada", { locale: "de" });
  await speak(page, "es");
  await Promise.all([page.waitForResponse(/words\.de\.json$/), button(page, "Launch Activity").click()]);
  const activity = page.frameLocator("#activity iframe");
  await button(activity, await words("es", "page-play-ai")).waitFor();
  await checkLanguage(activity, "es");
});

test("a watch link follows the browser's language, and the demo's menu translates commands", async (t) => {
  const demo = await startDemo(t);
  const chat = await demo.tab();
  await button(chat, "Play the AI").click();
  const { watch } = await askForLinks(await message(chat, "to move"));
  const onlooker = await openGame(await demo.blankTab({ locale: "fr-CA" }), watch);
  await checkLanguage(onlooker, "fr");
  await waitForText(onlooker, "#notes", await words("fr", "page-watching"));

  await speak(chat, "ja");
  await chat.locator("#command").fill("/reversi play");
  await waitForText(chat, "#suggestions li:first-child", /\p{Script=Hiragana}/u);
});

for (const language of await readdir(LOCALES)) {
  test(`${language} fits a small phone`, async (t) => {
    const demo = await startDemo(t);
    const page = await demo.tab("Ada", { ...SMALL_PHONE, reducedMotion: "reduce" });
    const tap = (id) => page.locator(`#${id}`).tap();

    /** Waits for a part of the screen, and checks all of it. */
    async function check(part, screen) {
      await page.locator(part).first().waitFor();
      await checkWords(page, screen);
      if (await page.locator("#board").isVisible()) await checkFit(page, screen);
    }

    await speak(page, language);
    await playOnBoard(page);
    await checkLanguage(page, language);
    await check("#advice", "a first board");
    await play(page, "f5");
    await check("#move-2", "a game");
    await tap("resign");
    await tap("dialog-confirm");
    await check("#new-game", "a result");
    await tap("review");
    await check("#summary", "a review's summary");
    await tap("move-1");
    await check(".score:not(:empty)", "a move in a review");
    // Which of these a game brings is chance, so each is put in its place.
    for (const caption of await page.locator("#game .card .caption").all()) {
      await caption.evaluate((it) => (it.textContent = it.textContent.replace(/\d+/, "100")));
    }
    for (const key of ["colours", "played", "played-and-reply", "colours-and-reply"]) {
      await page.locator("#tally").evaluate((it, text) => (it.textContent = text), await words(language, `page-scores-${key}`));
      await checkWords(page, "a review with full accuracy");
    }
    await tap("to-lobby");
    await page.locator("#play summary").tap();
    await check("#finished-games li", "the lobby");
    await tap("learn");
    await check("#study [data-legal]", "a lesson");
    await tap("to-lobby");
    await tap("analyse");
    await check("#best-1", "the analysis board");
    await tap("set-up");
    await check("#editor button", "setting up");
  });
}
