// Plays one scene on the site in dist/, in a fresh headless Chromium, and prints its figures as JSON.
//
// Usage: node benches/speed/browser.js SCENE < link

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { readFile, readdir } from "node:fs/promises";
import { chromium } from "@playwright/test";
import config from "../../tests/e2e/playwright.config.js";
import { serve } from "../../tests/e2e/server.js";

/** Runs in the page: notes when every run has ended, by the page's own clock. */
function watchForTheEnd() {
  const isDone = () => {
    const progress = document.querySelector("[data-runs]")?.dataset;
    return progress ? progress.ended === progress.runs : document.querySelector("[data-cost]");
  };
  window.ended = new Promise((resolve) => {
    const observer = new MutationObserver(() => isDone() && (observer.disconnect(), resolve(performance.now())));
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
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

  /** The same, on a second visit, when the tables that the first built can be loaded. */
  async revisit(page, link) {
    const first = await SCENES.answers(page, link);
    await page.waitForTimeout(1000);
    // The tab would otherwise bring its finished results back.
    await page.goto("icon.svg");
    await page.evaluate(() => sessionStorage.clear());
    return { first: first.seconds, second: (await SCENES.answers(page, link)).seconds };
  },

  /** A first visit keeps the whole site for offline use, so it downloads every file. */
  async download() {
    const files = await readdir("dist", { recursive: true, withFileTypes: true });
    const contents = files.filter((file) => file.isFile()).map((file) => readFile(`${file.parentPath}/${file.name}`));
    // gzip at its default level packs as web servers do. Node's own zlib is a fork that trades size for speed.
    const gzipped = (input) => execFileSync("gzip", { input }).length;
    return { gzipped: (await Promise.all(contents)).reduce((sum, bytes) => sum + gzipped(bytes), 0) };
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

const site = await serve("dist");
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ baseURL: site.url, viewport: config.use.viewport });
await page.addInitScript(watchForTheEnd);
// A browser that has just started is still busy with itself.
await page.waitForTimeout(1000);
console.log(JSON.stringify(await SCENES[process.argv[2]](page, readFileSync(0, "utf8"))));
await browser.close();
site.close();
