// What must hold for every screen of the web board.

import assert from "node:assert/strict";
import axe from "axe-core";

export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export async function checkAccessibility(page, screen) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    // Contrast is measured on what stays, not on something that is fading.
    const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map(({ finished }) => finished));
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return serious.flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`));
  });
  assert.deepEqual(found, [], `axe-core finds on ${screen}: ${found.join("\n")}`);
}

/** Everything that is needed to play is whole on the screen, with all its words, and nothing round it scrolls. */
export async function checkFit(page, screen) {
  const { width, height } = page.viewportSize();
  const misfits = await page.evaluate(([width, height]) => {
    const parts = document.querySelectorAll(
      `#board, .card, #status, #graph, #summary, #advice, #study-text, #evaluation, #variations,
      :is(#controls, #answers, #study-buttons, #analysis-steps, #analysis-tools, #editor) button`);
    const outside = [...parts].filter((part) => {
      const { top, left, bottom, right } = part.getBoundingClientRect();
      return top < 0 || left < 0 || bottom > height || right > width;
    });
    const scrolling = [...document.querySelectorAll("html, body, main, #game, #analysis")].filter(
      (box) => box.scrollHeight > height || box.scrollWidth > width);
    const cutShort = [...document.querySelectorAll("#prompt, #status")].filter(
      (box) => box.scrollHeight > box.clientHeight + 2);
    return [...outside, ...scrolling, ...cutShort].map((element) => element.id || element.tagName);
  }, [width, height]);
  assert.deepEqual(misfits, [], `these do not fit on ${screen}: ${misfits}`);
  assert.ok((await page.locator("#board").boundingBox()).width >= 8 * 32, `the squares can be tapped on ${screen}`);
}

/** No label or caption runs out of a box round it, or is cut short by one. */
export async function checkWords(page, screen) {
  const clipped = await page.evaluate(() => {
    // Lists of moves scroll sideways, and a tile's result is only a glimpse of its game.
    const exempt = "#moves, #best-line, #variations, #board, .tile .who";
    const labels = document.querySelectorAll("button, label, h2, th, .caption, #about p, #verdict, #study-text");
    const range = new Range();
    function isClipped(text) {
      range.selectNodeContents(text);
      const words = range.getBoundingClientRect();
      const boxes = [];
      for (let box = text.parentElement; box; box = box.parentElement) boxes.push([box, getComputedStyle(box)]);
      const isForScreenReaders = boxes.some(([, { clipPath }]) => clipPath !== "none");
      if (!words.width || isForScreenReaders) return false;
      let scrolls = false;
      return boxes.some(([box, { display, overflowY }]) => {
        if (display === "inline") return false;
        const { top, left, bottom, right } = box.getBoundingClientRect();
        scrolls ||= overflowY === "auto";
        // Tightly set lines are a little shorter than their font.
        const isTooTall = !scrolls && (words.top < top - 4 || words.bottom > bottom + 4);
        return isTooTall || words.left < left - 1 || words.right > right + 1;
      });
    }
    const texts = [...labels].flatMap((label) => [label, ...label.querySelectorAll("*")]).filter((it) => !it.closest(exempt))
      .flatMap(({ childNodes }) => [...childNodes]).filter((node) => node instanceof Text);
    return [...new Set(texts.filter(isClipped).map(({ data }) => data))];
  });
  assert.deepEqual(clipped, [], `these words are clipped on ${screen}: ${clipped.join(" | ")}`);
}
