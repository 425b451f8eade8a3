// Workers that go wrong, each fault caused in the real browser.

import { readdirSync } from "node:fs";
import { LINKS, SITE, button, expect, field, results, test } from "./site.js";

const WASM = "solver_bg.wasm";

const run = (page) => page.locator("[data-status]");

/** A wasm module whose one memory can't grow past some number of 64 KiB pages, from 128 to 16,383. */
function withMostPages(wasm, pages) {
  const MEMORY_SECTION = 5;
  let at = 8;
  while (wasm[at] !== MEMORY_SECTION) {
    let [size, scale] = [0, 1];
    do {
      size += (wasm[++at] & 127) * scale;
      scale *= 128;
    } while (wasm[at] & 128);
    at += size + 1;
  }
  // The section holds a count of 1, a flag for having a maximum, and the initial number of pages.
  const end = at + 2 + wasm[at + 1];
  const section = [1, 1, ...wasm.subarray(at + 4, end), (pages & 127) | 128, pages >> 7];
  return Buffer.concat([wasm.subarray(0, at), Buffer.from([MEMORY_SECTION, section.length, ...section]), wasm.subarray(end)]);
}

test.describe("when a file is missing", () => {
  test.use({ expectedNoise: /404/ });

  for (const file of [WASM, "solver.js", "worker-loader.js"]) {
    test(`without ${file} the run says so, and works once it is back`, async ({ page, site }) => {
      site.overrides.set(file, (reply) => ({ ...reply, status: 404, body: "" }));
      await page.goto(LINKS.easy);
      await expect(run(page)).toContainText("could not be loaded");
      await expect(page.locator(".stage")).toHaveAttribute("data-mode", "play");
      site.overrides.clear();
      await button(page, "Solve again").click();
      await expect(run(page)).toHaveAttribute("data-cost", "17");
    });
  }
});

test.describe("on a host that doesn't know wasm's media type", () => {
  test("the page still solves", async ({ page, site }) => {
    for (const name of readdirSync(SITE).filter((name) => name.endsWith(".wasm"))) {
      site.overrides.set(name, (reply) => ({ ...reply, type: "application/octet-stream" }));
    }
    await page.goto(LINKS.easy);
    expect(await results(page)).toMatchObject([{ cost: "17" }]);
  });
});

test("a page that outlives its deployment is told to reload, and is given no other build's answers", async ({ page, site }) => {
  site.overrides.set("index.html", (reply) => ({ ...reply, body: String(reply.body).replace('data-build="', 'data-build="old') }));
  await page.goto(LINKS.easy);
  await expect(run(page)).toContainText("the site has been updated since this page was opened");
});

test("solving a board fetches no services, and the first hint does", async ({ page }) => {
  await page.goto(LINKS.easy);
  await results(page);
  const fetched = () => page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("services")).length);
  expect(await fetched()).toBe(0);
  await page.goto(`${LINKS.easy}&mode=play`);
  await button(page, "Hint").click();
  await expect.poll(fetched).toBeGreaterThan(0);
});

test("if no worker starts, every waiting run says why", async ({ page, site }) => {
  site.overrides.set("worker-loader.js", (reply) => ({ ...reply, body: 'postMessage("no room");' }));
  await page.goto("#/compare?preset=weighted-8");
  await results(page, 24);
  await expect(page.locator(".results").getByText("could not be loaded")).toHaveCount(24);
});

test("a worker that traps costs one run, and finished results stay", async ({ page }) => {
  await page.goto("#/compare?board=6,13,7,10/8,9,11,0/15,2,12,5/14,3,1,4&method=greedy:manhattan&method=ids");
  await expect(page.locator('[data-method="greedy:manhattan"]')).toHaveAttribute("data-status", "solved");
  await expect(page.getByText(/Searching to depth/)).toBeVisible();
  // The search reads the clock in every slice, so this unwinds it as a trap would.
  const trap = () => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  };
  await Promise.all(page.workers().map((worker) => worker.evaluate(trap).catch(() => {})));
  expect(await results(page, 2)).toMatchObject([{ status: "solved" }, { status: "stopped" }]);
  await expect(page.locator('[data-method="ids"]')).toContainText("The solver crashed");
});

test("a worker that falls silent is replaced, and its run is finished by the next", async ({ page }) => {
  await page.goto(`${LINKS.easy}&mode=play`);
  await button(page, "Solve").click();
  await results(page);
  // As when WebKit closes the channel by which a worker wakes itself.
  await page.workers()[0].evaluate(() => void (MessagePort.prototype.postMessage = () => {}));
  await page.goto(LINKS.easy.replace("astar:manhattan", "ucs"));
  await expect(run(page)).toHaveAttribute("data-popped", "24", { timeout: 100_000 });
});

test("the time for which a worker was frozen is not search time", async ({ page }) => {
  await page.goto(LINKS.endless);
  await expect(page.getByText(/Searching to depth/)).toBeVisible();
  await page.workers()[0].evaluate(async () => {
    // An hour passes after each of the next few readings of the clock.
    const now = performance.now.bind(performance);
    let hours = 0;
    await new Promise((resolve) => {
      performance.now = () => (hours < 5 ? hours++ : resolve(), now() + hours * 3_600_000);
    });
  });
  await button(page, "Stop").click();
  expect(await results(page)).toMatchObject([{ status: "stopped" }]);
});

test("a worker that the browser refuses more memory ends one run, and the others go on", async ({ page, site }) => {
  // Its wasm memory is given a maximum of 64 MiB, far below its budget.
  site.overrides.set(WASM, (reply) => ({ ...reply, body: withMostPages(reply.body, 1024) }));
  await page.goto("#/compare?board=13,2,10,3/1,12,8,4/5,0,9,6/15,14,11,7&method=bfs&method=greedy:manhattan&method=idastar:manhattan");
  expect(await results(page, 3)).toMatchObject([{ status: "memory-limit" }, { status: "solved" }, { length: "41" }]);
  await expect(page.locator(".remark")).toContainText("Out of memory");
});

test("without a worker, what is typed stays and says why, and the findings can be had once it is back", async ({ page, site }) => {
  site.overrides.set("worker-loader.js", (reply) => ({ ...reply, body: 'postMessage("no room");' }));
  await page.goto("#/compare?board=1,2/0,3");
  await field(page, "Boards").fill("0 2/1 3");
  await expect(page.locator(".reading")).toContainText("could not be loaded (no room)");
  await expect(field(page, "Boards")).toHaveValue("0 2/1 3");
  site.overrides.clear();
  await field(page, "Boards").fill("0 2 1 3");
  await button(page, "Run").click();
  await button(page, "Try again").click();
  await expect(page.locator(".shown")).toContainText("found a shortest solution (2 moves)");
});

test("a worker is kept between runs", async ({ page }) => {
  await page.goto(LINKS.easy);
  await results(page);
  const [worker] = page.workers();
  await page.goto(LINKS.easy.replace("astar:manhattan", "ucs"));
  await expect(run(page)).toHaveAttribute("data-popped", "24");
  expect(page.workers()).toEqual([worker]);
});

test("a worker whose memory has grown large is replaced once it is idle", async ({ page }) => {
  // A device of 256 MiB gets a budget of 64 MiB.
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.25 }));
  const ended = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close", { timeout: 100_000 }));
  await page.goto(LINKS.endless.replace("ids", "bfs"));
  await ended;
  await expect(run(page)).toContainText("64 MiB");
  await page.goto(LINKS.easy);
  await expect(run(page)).toHaveAttribute("data-cost", "17");
});
