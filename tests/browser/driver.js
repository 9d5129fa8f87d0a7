// Starts the demo and a headless Chromium, and works the demo's chat.
// REVERSI_BOT names the binary, and CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const BINARY = resolve(process.env.REVERSI_BOT ?? fileURLToPath(new URL("../../target/debug/reversi-bot", import.meta.url)));

/** How long anything may take on a busy machine. */
export const PATIENCE = 30_000;

const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** Ends a child process, unless it has ended. */
export async function end(child, signal) {
  if (child.kill(signal)) await once(child, "exit");
}

/**
 * A demo of its own for one test. The test fails on a script error, on anything that the content
 * security policy blocks, and on a request to anywhere but `origins`.
 */
export async function startDemo(test, ...flags) {
  const demo = spawn(BINARY, ["demo", "--port", "0", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const [contexts, problems] = [[], []];
  test.after(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    await end(demo);
    assert.deepEqual(problems, []);
  });
  const output = demo.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
  let text = "";
  /** Waits for the demo to print something. */
  async function printed(pattern) {
    while (!pattern.test(text)) text += (await output.next()).value ?? assert.fail(`The demo ended after: ${text}`);
    return text.match(pattern);
  }
  const [, origin] = await printed(/(http\S+)\s/);
  const origins = [origin];

  /** A tab in a browser of its own, which shares no storage with any other. */
  async function blankTab(options = {}) {
    const context = await browser.newContext({ viewport: { width: 1100, height: 900 }, ...options });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE);
    context.on("weberror", (error) => problems.push(error.error()));
    context.on("console", (line) => /Content Security Policy/.test(line.text()) && problems.push(line.text()));
    context.on("request", (request) => origins.includes(new URL(request.url()).origin) || problems.push(request.url()));
    return context.newPage();
  }

  async function tab(member = "Ada", options = {}) {
    const page = await blankTab(options);
    await page.goto(origin);
    await become(page, member);
    return page;
  }

  return { origin, origins, printed, blankTab, tab };
}

export const PHONE = { viewport: { width: 360, height: 780 }, hasTouch: true };

async function follow(link) {
  await link.click();
  await link.and(link.page().locator("[aria-current]")).waitFor();
}

export const become = (page, name) => follow(page.locator("#members").getByText(name));
export const visit = (page, server, channel) => follow(page.getByRole("region", { name: server }).getByText(channel));
export const button = (parent, name) => parent.getByRole("button", { name, exact: true });
export const squares = (board) => board.getByRole("button", { name: /^[a-h][1-8]$/ });

/** The newest message with this text; it stays the same message when it is edited. */
export async function message(page, hasText) {
  const id = await page.locator("article", { hasText }).last().getAttribute("data-id");
  return page.locator(`article[data-id="${id}"]`);
}

export async function run(page, name, options = {}) {
  await page.locator("#command").fill(`/${name}`);
  await page.getByRole("option", { name: `/${name} ` }).first().click();
  for (const [option, value] of Object.entries(options)) {
    const input = page.locator(`#options [name="${option}"]`);
    if (value.buffer) await input.setInputFiles(value);
    else if (await input.evaluate((element) => element.tagName === "SELECT")) await input.selectOption({ label: value });
    else await input.fill(value);
  }
  await page.locator("#send").click();
  await page.waitForFunction(() => !document.querySelector("#command").value);
}

/** Does something to a message, and waits until it has been edited, and a further tap is no double tap. */
export async function edit(article, action) {
  const before = await article.getAttribute("data-state");
  await action();
  await article.and(article.page().locator(`:not([data-state="${before}"])`)).waitFor();
  await article.page().waitForTimeout(500);
}

export const press = (article, label) => edit(article, () => button(article, label).click());

export async function finish(board) {
  while (await squares(board).count()) await edit(board, () => squares(board).first().click());
}
