// Starts the demo and a headless Chromium. REVERSI_BOT names the binary, and CHROMIUM the browser.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export async function startDemo() {
  const binary = process.env.REVERSI_BOT ?? fileURLToPath(new URL("../../target/debug/reversi-bot", import.meta.url));
  const demo = spawn(binary, ["demo", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const origin = String(await once(demo.stdout, "data")).match(/http\S+/)[0];
  const executablePath = process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const problems = [];
  return {
    problems,
    async tab(member = "Ada", options = {}) {
      const page = await browser.newPage({ viewport: { width: 1100, height: 900 }, ...options });
      page.setDefaultTimeout(15000);
      page.on("pageerror", (error) => problems.push(error));
      page.on("request", (request) => request.url().startsWith(origin) || problems.push(request.url()));
      await page.goto(origin);
      await become(page, member);
      return page;
    },
    async stop() {
      await browser.close();
      demo.kill();
      await once(demo, "exit");
    },
  };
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
