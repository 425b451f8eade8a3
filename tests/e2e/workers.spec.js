// Workers that go wrong, each fault caused in the real browser.

import { LINKS, button, expect, results, test } from "./site.js";

const run = (page) => page.locator("[data-status]");

test.describe("when a file is missing", () => {
  test.use({ expectedNoise: /404/ });

  for (const file of ["worker_bg.wasm", "worker.js", "worker-loader.js"]) {
    test(`without ${file} the run says so, and works once it is back`, async ({ page, site }) => {
      site.overrides.set(file, (reply) => ({ ...reply, status: 404, body: "" }));
      await page.goto(LINKS.easy);
      await expect(run(page)).toContainText("could not be loaded");
      site.overrides.clear();
      await button(page, "Solve again").click();
      await expect(run(page)).toHaveAttribute("data-cost", "17");
    });
  }
});

test("a host that doesn't know wasm's media type still serves", async ({ page, site }) => {
  site.overrides.set("worker_bg.wasm", (reply) => ({ ...reply, type: "application/octet-stream" }));
  await page.goto(LINKS.easy);
  expect(await results(page)).toMatchObject([{ cost: "17" }]);
});

test("a worker of another build is refused, and every waiting run says why", async ({ page, site }) => {
  const greeting = 'postMessage(new TextEncoder().encode("an older build"));';
  site.overrides.set("worker-loader.js", (reply) => ({ ...reply, body: greeting + reply.body }));
  await page.goto("#/compare?preset=weighted-8");
  await results(page, 24);
  await expect(page.getByText("another version of slidelab")).toHaveCount(24);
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
