// Plays one scene on a built site, in a fresh headless Chromium, and prints its figures as JSON.
//
// Usage: node benches/speed/browser.js SCENE FOLDER < link

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../../tests/e2e/playwright.config.js";
import { serve } from "../../tests/e2e/server.js";
import { serveSlowly } from "./slow-line.js";

/** Runs in the page: notes when a board is first painted and when every run has ended, by the page's own clock. */
function watchForTheEnd() {
  const isDone = () => {
    const progress = document.querySelector("[data-runs]")?.dataset;
    return progress ? progress.ended === progress.runs : document.querySelector("[data-cost]");
  };
  const when = (holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => holds() && (observer.disconnect(), resolve(performance.now())));
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  window.ended = when(isDone);
  window.shown = when(() => document.querySelector(".board")).then(painted);
}

/** The longest task of the page's main thread, in ms, while `work` is done. */
async function longestTask(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await work();
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const threads = events.filter((event) => event.args?.name === "CrRendererMain");
  const isMain = (event) => threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid);
  // The thread's own time: with every core searching, wall time also holds its waits for a core.
  return events.filter(isMain).reduce((longest, event) => Math.max(longest, event.tdur ?? 0), 0) / 1000;
}

const SCENES = {
  async answers(page, link) {
    await page.goto(link, { waitUntil: "commit" });
    const seconds = (await page.evaluate(() => window.ended)) / 1000;
    const proven = (runs) => runs.map(({ dataset }) => (dataset.optimal === "true" ? Number(dataset.cost) : null));
    return { seconds, costs: await page.locator("[data-status]").evaluateAll(proven) };
  },

  /** The cost of one run's solution when its time is up. */
  async best(page, link) {
    await page.goto(link);
    return { cost: Number(await page.locator('[data-status="solved"]').getAttribute("data-cost")) };
  },

  /** The same as `answers`, on a second visit, when the site and the tables that the first built are stored. */
  async revisit(page, link) {
    const first = await SCENES.answers(page, link);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.waitForTimeout(1000);
    // The tab would otherwise bring its finished results back.
    await page.goto("icon.svg");
    await page.evaluate(() => sessionStorage.clear());
    return { costs: first.costs, first: first.seconds, second: (await SCENES.answers(page, link)).seconds };
  },

  /** The same, on a slow line, with the time at which the board was shown. */
  async slowLine(page, link) {
    return { ...(await SCENES.answers(page, link)), board: (await page.evaluate(() => window.shown)) / 1000 };
  },

  /** The expansions a second of one run, by its worker's clock. */
  async rate(page, link) {
    await SCENES.answers(page, link);
    const { expanded, seconds } = await page.locator("[data-status]").evaluate(({ dataset }) => ({ ...dataset }));
    return { rate: expanded / seconds };
  },

  async search(page, link) {
    await page.goto(link);
    await page.locator('[data-status="running"]').waitFor();
    const longest = await longestTask(page, () => page.waitForTimeout(3000));
    const stop = await page.getByRole("button", { name: "Stop", exact: true }).evaluate(async (button) => {
      const began = performance.now();
      button.click();
      do await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      while (!document.querySelector('[data-status="stopped"]'));
      return performance.now() - began;
    });
    return { longest, stop };
  },

  async playback(page, link) {
    await page.goto(link);
    await page.evaluate(() => window.ended);
    const longest = await longestTask(page, async () => {
      const speed = page.getByLabel("Speed");
      await speed.selectOption({ index: (await speed.locator("option").count()) - 1 });
      await page.getByRole("button", { name: /^(Play|Pause)$/ }).evaluate((button) => button.ariaLabel === "Play" && button.click());
      await page.waitForTimeout(3000);
    });
    return { longest };
  },

  async comparison(page, link) {
    await page.goto("#/compare");
    await page.getByRole("heading", { level: 1 }).waitFor();
    const longest = await longestTask(page, async () => {
      await page.evaluate((hash) => (location.hash = hash), link);
      await page.evaluate(() => window.ended);
    });
    return { longest };
  },
};

const [scene, folder] = process.argv.slice(2);
const site = await (scene === "slowLine" ? serveSlowly : serve)(folder);
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ baseURL: site.url, viewport: config.use.viewport });
await page.addInitScript(watchForTheEnd);
// A browser that has just started is still busy with itself.
await page.waitForTimeout(1000);
console.log(JSON.stringify(await SCENES[scene](page, readFileSync(0, "utf8"))));
await browser.close();
site.close();
