import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, become, button, edit, finish, message, press, run, squares, startDemo, visit } from "./driver.js";

test("a whole AI game is played by tapping, at phone width", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab("Ada", PHONE);
  await button(page, "Play the AI").click();
  const board = await message(page, "to move");
  assert.equal(await board.locator("img").evaluate((image) => image.naturalWidth), 704);
  const countdown = board.locator("time").last();
  await countdown.filter({ hasNotText: await countdown.textContent() }).waitFor();
  await finish(board);
  assert.match(await board.textContent(), /wins|draw/);
  assert.equal(await page.locator("article").count(), 1);
  assert.ok(await page.evaluate(() => [document.body, scroller].every((e) => e.scrollWidth <= innerWidth)));
  await button(page, "Leaderboard").click();
  await message(page, "Wins against Easy");
});

test("a challenge is played out in two tabs, while a third looks on", async (t) => {
  const demo = await startDemo(t);
  const [ada, bo, cy] = [await demo.tab("Ada"), await demo.tab("Bo"), await demo.tab("Cy")];
  await button(ada, "Challenge Bo").click();
  const boards = await Promise.all([ada, bo, cy].map((page) => message(page, "@Bo, @Ada challenges you")));
  assert.equal(await boards[1].getAttribute("class"), "pinged");
  await press(boards[1], "Accept");
  await button(boards[2], "f5").click();
  await message(cy, /someone else's game.*Only you can see this/);
  for (const [turn, square] of "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(" ").entries()) {
    await edit(boards[1 - (turn % 2)], () => press(boards[turn % 2], square));
  }
  await message(cy, "@Ada wins 13–0");
  assert.equal(await ada.locator("article.private").count(), 0);
  await visit(ada, "Summit", "general");
  await boards[0].waitFor({ state: "detached" });
});

test("everything works from the keyboard", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  await page.keyboard.type("/play");
  await keys("Enter", "h", "Enter");
  const board = await message(page, "Hard AI");
  await page.waitForFunction(() => document.activeElement.id === "command");
  await keys("Shift+Tab");
  assert.equal(await focused(), "Resign");
  await keys("ArrowDown", "ArrowRight");
  assert.equal(await focused(), "d3");
  await edit(board, () => keys("Space"));
  assert.match(await focused(), /^[a-h][1-8]$/);
  await edit(board, () => keys("Enter"));

  await page.keyboard.type("/move");
  await keys("Enter");
  const legal = await squares(board).allTextContents();
  await page.getByRole("option", { name: legal[0] }).waitFor();
  assert.deepEqual(await page.locator("#suggestions li").allTextContents(), legal);
  await edit(board, () => keys("ArrowDown", "Enter", "Enter"));
  assert.match(await board.textContent(), new RegExp(`Dark played ${legal[0]}`));
});

test("menus, threads and private boards work", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  await run(page, "reversi play", { where: "Thread" });
  await page.getByText("Thread: Reversi").click();
  const board = await message(page, "to move");
  await edit(board, () => board.locator("select").selectOption("medium"));
  assert.match(await board.textContent(), /Medium AI/);
  await run(page, "reversi play", { where: "Private" });
  const hidden = await message(page, "Only you can see this");
  await become(page, "Bo");
  await hidden.waitFor({ state: "detached" });
});

test("markup in a message stays text", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  const html = await page.evaluate(async () => {
    const { markdown } = await import("/markdown.js");
    return markdown("<img src=x onerror=alert(1)> **b\\*\\*** [a](javascript:x) `<b>`", { users: [], channels: [] }).innerHTML;
  });
  assert.equal(html, "<p>&lt;img src=x onerror=alert(1)&gt; <strong>b**</strong> [a](javascript:x) <code>&lt;b&gt;</code></p>");
});

test("an address in angle brackets is a link without them", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  const shown = await page.evaluate(async () => {
    const { markdown } = await import("/markdown.js");
    const text = markdown("<https://example.org/#a=_b_-> <javascript:x>", { users: [], channels: [] });
    return [text.textContent, ...[...text.querySelectorAll("a")].map((link) => link.href)];
  });
  assert.deepEqual(shown, ["https://example.org/#a=_b_- <javascript:x>", "https://example.org/#a=_b_-"]);
});

test("a file is uploaded to a command", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  await run(page, "reversi review", { file: { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from("f5 d6 c3") } });
  const review = await message(page, "Review of 3 moves");
  await press(review, "Step through");
  assert.match(await review.textContent(), /Move 1 of 3/);
});

test("a room joins two servers, with its code typed after the command", async (t) => {
  const demo = await startDemo(t);
  const [ada, cy] = [await demo.tab("Ada"), await demo.tab("Cy")];
  await run(ada, "reversi room");
  const code = await (await message(ada, "code is")).locator("code").first().textContent();
  await visit(cy, "Summit", "games");
  await cy.locator("#command").pressSequentially(`/reversi join ${code}\n`);
  await press(await message(ada, "@Ada to move"), "f5");
  await message(cy, "Dark played f5");
});

test("options that are typed or pasted after a command are used, or else named", async (t) => {
  const demo = await startDemo(t);
  const page = await demo.tab();
  const box = page.locator("#command");
  await box.pressSequentially("/reversi play level:hard\n");
  await message(page, "Hard AI");
  await box.fill("/reversi challenge opponent: @Bo clock:5 minutes each rated:False");
  await box.press("Enter");
  await message(page, /@Bo, @Ada challenges you.*5 minutes each for the game · Friendly/);
  await box.fill("/reversi play level:hardest");
  await box.press("Enter");
  await page.getByText("“hardest” is not a choice of level.").waitFor();
  assert.equal(await page.locator("article").count(), 2);
  await box.fill("/reversi play clock:5 level:expert");
  await box.press("Enter");
  await page.getByText(/“5” could be 5 minutes a move or 5\+3 .* or 5 minutes each/).waitFor();
  await page.locator("select[name=clock]").selectOption({ label: "5 minutes a move" });
  await box.press("Enter");
  await message(page, "Expert AI");
});

test("a new board comes into view, wherever the member has scrolled to", async (t) => {
  const demo = await startDemo(t);
  const [ada, bo] = [await demo.tab("Ada", PHONE), await demo.tab("Bo")];
  const isInView = (board) => ada.waitForFunction((button) => {
    const [own, frame] = [button, scroller].map((element) => element.getBoundingClientRect());
    return own.top >= frame.top && own.bottom <= frame.bottom;
  }, board);
  await button(ada, "Challenge Bo").click();
  await run(ada, "reversi play");
  const old = await message(ada, "Easy AI");
  await button(old, "Resign").click();
  await press(await message(ada, "Resign your game"), "Resign");
  await run(ada, "reversi help");
  await button(old, "New game").click();
  await isInView(await squares(await message(ada, /Easy AI.*to move/)).first().elementHandle());
  await press(await message(bo, "challenges you"), "Accept");
  await isInView(await squares(await message(ada, /@Bo.*to move/)).first().elementHandle());
});

/** A demo without a bot, in which the test calls the API itself. */
async function playTheBot(t) {
  const demo = await startDemo(t, "--without-bot");
  const [, token] = await demo.printed(/DISCORD_TOKEN=(\S+)\s/);
  async function call(method, path, payload, files = []) {
    const body = new FormData();
    body.append("payload_json", JSON.stringify(payload ?? {}));
    files.forEach((file, number) => body.append(`files[${number}]`, file));
    const headers = { authorization: `Bot ${token}` };
    const response = await fetch(`${demo.origin}/api/v10/${path}`, { method, headers, body: payload && body });
    assert.ok(response.ok, `${path}: ${response.status}`);
    return response.status === 204 ? undefined : response.json();
  }
  const page = await demo.tab("Hal", PHONE);
  await visit(page, "Harbour", "games");
  const { member, channel } = Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
  const guild = (await call("GET", `channels/${channel}`)).guild_id;
  const champion = (await call("GET", `guilds/${guild}`)).roles.find(({ name }) => name === "Champion").id;
  return { call, page, member, channel, guild, champion };
}

test("dozens of threads stay within reach at phone width, and Discord's links lead into them", async (t) => {
  const { call, page, member, channel, guild } = await playTheBot(t);
  const threads = [];
  for (let table = 1; table <= 36; table++) {
    threads.push((await call("POST", `channels/${channel}/threads`, { name: `Table ${table}: Ada against Hal`, type: 11 })).id);
  }
  const posts = [];
  for (let n = 1; n <= 30; n++) posts.push(await call("POST", `channels/${threads[2]}/messages`, { content: `<@${member}> post ${n}.` }));
  const url = `https://discord.com/channels/${guild}/${threads[2]}/${posts[1].id}`;
  await call("POST", `channels/${channel}/messages`, {
    content: `See <${url}>`,
    embeds: [{ description: `[Watch \\[live\\]](${url})` }],
    components: [{ type: 1, components: [{ type: 2, style: 5, label: "My game", url }] }],
  });
  const card = await message(page, "Watch [live]");
  assert.equal(await page.locator("#channels a:visible").count(), 6);
  assert.ok(await page.evaluate(() => [document.body, scroller, members].every((e) => e.scrollWidth <= innerWidth)));

  for (const name of ["› message", "Watch [live]", "My game"]) {
    await card.getByRole("link", { name }).click();
    await page.waitForFunction((post) => {
      const [own, frame] = [post, scroller].map((element) => element.getBoundingClientRect());
      return own.top >= frame.top && own.bottom <= frame.bottom + 1;
    }, await (await message(page, "post 2.")).elementHandle());
    await visit(page, "Harbour", "games");
  }
  await (await message(page, "Reversi started a thread: Table 36")).getByRole("link").click();
  await page.locator("#title", { hasText: "Table 36" }).waitFor();
  await page.getByLabel("Threads of games").selectOption(threads[6]);
  await page.locator("#title", { hasText: "Table 7" }).waitFor();
});

test("roles, times and files are shown", async (t) => {
  const { call, page, member, channel, guild, champion } = await playTheBot(t);
  await call("PUT", `guilds/${guild}/members/${member}/roles/${champion}`);
  await page.locator("#roles", { hasText: "Champion" }).waitFor();
  const files = [new File(["1,Hal"], "standings.csv"), new File(["1. f5"], "games.pgn")];
  const times = [..."tTdDfFsSR"].map((style) => `<t:1800000000:${style}>`).join(" ");
  await call("POST", `channels/${channel}/messages`, { content: `<@&${champion}> ${times}` }, files);
  const shown = await message(page, "@Champion");
  assert.equal(new Set(await shown.locator("time").allTextContents()).size, 9);
  for (const { name } of files) {
    const [download] = await Promise.all([page.waitForEvent("download"), shown.getByRole("link", { name }).click()]);
    assert.equal(download.suggestedFilename(), name);
  }
});

test("a role is picked and a number typed, within its bounds", async (t) => {
  const { call, page, guild, champion } = await playTheBot(t);
  const options = [
    { name: "rounds", description: "Rounds", type: 4, min_value: 1, max_value: 9 },
    { name: "role", description: "Prize", type: 8 },
  ];
  await call("PUT", `applications/1/guilds/${guild}/commands`, [{ name: "cup", description: "A cup", options }]);
  await visit(page, "Harbour", "general");
  const box = page.locator("#command");
  await box.fill("/cup rounds:many");
  await box.press("Enter");
  await page.getByText("“many” is not a number.").waitFor();
  await box.fill("/cup rounds:10");
  assert.ok(await page.locator("[name=rounds]").evaluate((input) => input.validity.rangeOverflow));
  await page.locator("[name=rounds]").fill("9");
  await page.locator("[name=role]").selectOption({ label: "@Champion" });
  const [sent] = await Promise.all([page.waitForRequest("**/page/command"), page.locator("#send").click()]);
  assert.ok(sent.postData().includes(JSON.stringify([["rounds", { text: "9" }], ["role", { text: champion }]])));
  await page.getByText("The application did not respond.").waitFor();
});
