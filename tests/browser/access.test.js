// Who gets in by which link, and what the server refuses.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  askForLinks, discsOnPage, legalSquares, openGame, play, square, startChallenge, waitForAgreement, waitForDisc, waitForText,
} from "./board.js";
import { button, message, press, startDemo } from "./driver.js";
import { tapWire } from "./wire.js";

test("onlookers see moves live, have no controls, and are refused a move", async (t) => {
  const demo = await startDemo(t);
  const chats = await startChallenge(await demo.tab("Ada"), await demo.tab("Bo"));
  const cy = await demo.tab("Cy");
  const { signIn, watch } = await askForLinks(await message(cy, "to move"));
  const onlookers = [];
  for (const [page, address] of [[await demo.blankTab(), watch], [cy, signIn]]) {
    onlookers.push({ wire: await tapWire(page), page: await openGame(page, address) });
  }

  await press(chats[0], "f5");
  for (const { page, wire } of onlookers) {
    await waitForDisc(page, "f5", "dark");
    assert.equal(await legalSquares(page).count(), 0);
    assert.equal(await page.locator("#controls button, #answers button, #game select").count(), 0);
    await square(page, "d6").click();
    assert.equal(await square(page, "d6").getAttribute("data-disc"), "none");
    const { id, turnId } = wire.latest("game");
    const answer = await wire.ask({ type: "move", game: id, turn: turnId, square: "d6" });
    assert.equal(answer.type, "refused");
    assert.match(answer.text, /someone else's game/);
  }

  await press(chats[1], "f6");
  for (const { page } of onlookers) {
    await waitForDisc(page, "f6", "light");
    assert.deepEqual(await discsOnPage(page), { dark: ["d5", "e4", "f5"], light: ["d4", "e5", "f6"] });
  }
});

test("a move shows at once, and snaps back with the reason if it is refused", async (t) => {
  const demo = await startDemo(t);
  const [chat] = await startChallenge(await demo.tab("Ada"), await demo.tab("Bo"));
  const page = await demo.blankTab();
  const wire = await tapWire(page);
  await openGame(page, (await askForLinks(chat)).signIn);

  wire.hold();
  await press(chat, "f5");
  await play(page, "d3");
  assert.deepEqual(await discsOnPage(page), { dark: ["d3", "d4", "d5", "e4"], light: ["e5"] });
  wire.release();
  await waitForText(page, "#toast", /moved on|not your turn/);
  await waitForDisc(page, "d3", "none");
  await waitForAgreement(page, chat);
});

test("a link works once, and its session outlives a reload but not a sign-out", async (t) => {
  const demo = await startDemo(t);
  const chat = await demo.tab();
  await button(chat, "Play the AI").click();
  const { signIn } = await askForLinks(await message(chat, "to move"));
  const page = await openGame(chat, signIn);

  const stranger = await demo.blankTab();
  await stranger.goto(signIn);
  await waitForText(stranger, "#notice", /has been used, or has expired.*Open board/);
  assert.ok(await stranger.locator("#game").isHidden());

  await page.reload();
  await play(page, "f5");
  await page.locator("#to-lobby").click();
  await button(page, "Sign out").click();
  await waitForText(page, "#notice", "You are signed out");
  await page.reload();
  await waitForText(page, "#notice", "Open board");
});
