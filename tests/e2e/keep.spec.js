// Keeping the site: offline, through deployments, in a frame, and where it can't run.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { LINKS, SITE, button, expect, results, test } from "./site.js";

/** Visits the site, and waits until it is kept. */
async function keep(page) {
  await page.goto(LINKS.easy);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
}

/** Makes a second deployment, whose page and workers say so. Returns a way to upload its files. */
function redeploy(site, folder) {
  cpSync(SITE, folder, { recursive: true });
  const html = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(join(folder, "index.html"), html.replace("<html", "<html data-second"));
  appendFileSync(join(folder, "worker-loader.js"), "self.second = true;");
  const [, build] = html.match(/\?build=(\w+)/);
  execFileSync("sh", ["scripts/list-deployment.sh"], { env: { ...process.env, TRUNK_STAGING_DIR: folder, SLIDELAB_BUILD: build } });
  return (name) => site.overrides.set(name, (reply) => ({ ...reply, body: readFileSync(join(folder, name)) }));
}

/** Reloads, solves, and tells whether the page and its worker are of the second deployment. */
async function reloaded(page) {
  await page.reload();
  expect(await results(page)).toMatchObject([{ cost: "17" }]);
  const worker = await page.workers().at(-1).evaluate(() => self.second === true);
  return [await page.evaluate(() => "second" in document.documentElement.dataset), worker];
}

test("one visit downloads the large files once, and then a reload solves and hints with no host", async ({ page, site }) => {
  const downloads = [];
  const code = readdirSync(SITE).filter((name) => /\.(wasm|css)$/.test(name));
  for (const name of code) site.overrides.set(name, (reply) => (downloads.push(name), reply));
  await keep(page);
  expect(downloads.sort()).toEqual(code.sort());
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  expect(await reloaded(page)).toEqual([false, false]);
  await page.goto(`index.html${LINKS.easy}&mode=play`);
  await button(page, "Hint").click();
  await expect(page.getByText("Best move: slide 6 down.")).toBeVisible();
});

test("a deployment is ignored while it is half uploaded, and then taken whole", async ({ page, site }, info) => {
  await keep(page);
  const upload = redeploy(site, info.outputPath("second"));
  ["deployment.txt", "index.html"].forEach(upload);
  expect(await reloaded(page)).toEqual([false, false]);
  upload("worker-loader.js");
  await expect.poll(() => reloaded(page)).toEqual([true, true]);
  site.close();
  expect(await reloaded(page)).toEqual([true, true]);
});

test("the frame shows while the wasm is on its way, and gives way to the page", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/app-.*wasm$/, (route) => held.then(() => route.continue()));
  await page.goto("", { waitUntil: "commit" });
  await expect(page.getByRole("banner")).toHaveText("slidelab");
  await expect(page.getByText("Loading…")).toBeVisible();
  release();
  await expect(button(page, "Solve")).toBeVisible();
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("the offline copy waits until the search is over", async ({ page }) => {
  const isKept = () => page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
  await page.goto(LINKS.endless);
  await expect(page.locator('[data-status="running"] dd').last()).toHaveText(/^[5-9]\.\d+ s$/);
  expect(await isKept()).toBe(false);
  await button(page, "Stop").click();
  await expect.poll(isKept).toBe(true);
});

test("what boot.js takes for nearly all of the page's wasm is so in an optimised build", async () => {
  const nearlyAll = Number(readFileSync(join(SITE, "boot.js"), "utf8").match(/NEARLY_ALL_BYTES = (\S+);/)[1]);
  const { length } = readFileSync(join(SITE, readdirSync(SITE).find((name) => /^app.*wasm$/.test(name))));
  expect(nearlyAll / length).toBeGreaterThan(0.7);
  expect(nearlyAll / length).toBeLessThan(0.95);
});

test("another site at the same address takes its place", async ({ page, site }) => {
  await keep(page);
  for (const name of ["deployment.txt", "index.html"]) {
    site.overrides.set(name, (reply) => ({ ...reply, body: '<link rel="icon" href="icon.svg"><h1>Another site</h1>' }));
  }
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("Another site");
});

test("the browser finds nothing against installing it", async ({ page }) => {
  await page.goto("");
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

for (const [feature, words] of [["WebAssembly", "needs WebAssembly"], ["TransformStream", "needs streams"], ["Worker", "needs web workers"]]) {
  test.describe(() => {
    test.use({ expectedNoise: /preload/ });

    test(`a browser without ${feature} is told what to do`, async ({ page }) => {
      await page.addInitScript((name) => delete window[name], feature);
      await page.goto("");
      await expect(page.getByRole("alert")).toContainText(new RegExp(`${words}.*Open this link in a current`));
    });
  });
}

test.describe("where the browser itself complains", () => {
  test.use({ expectedNoise: /CORS|ERR_FAILED|preload|404|Content Security Policy/ });

  test("a page opened from a file says how to serve it", async ({ page }) => {
    await page.goto(pathToFileURL(join(SITE, "index.html")).href);
    await expect(page.getByRole("alert")).toContainText("python3 -m http.server");
  });

  test("a page whose wasm is missing says so", async ({ page, site }) => {
    const name = readdirSync(SITE).find((name) => /^app.*wasm$/.test(name));
    site.overrides.set(name, (reply) => ({ ...reply, status: 404, body: "" }));
    await page.goto("");
    await expect(page.getByRole("alert")).toContainText("Check the connection and reload");
  });

  test("the policy refuses inline scripts and style elements", async ({ page, site }) => {
    const inline = "<script>window.ran = true</script><style>body { opacity: 0.5 }</style></head>";
    site.overrides.set("index.html", (reply) => ({ ...reply, body: String(reply.body).replace("</head>", inline) }));
    await page.goto(LINKS.easy);
    await results(page);
    expect(await page.evaluate(() => [window.ran, getComputedStyle(document.body).opacity])).toEqual([undefined, "1"]);
  });
});
