// The manual as part of the site.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { LINKS, SITE, expect, expectAccessible, popup, results, test } from "./site.js";

/** The addresses of the pages in a folder of the site. */
const pagesOf = (folder) => readdirSync(join(SITE, folder)).filter((name) => name.endsWith(".html")).map((name) => `${folder}/${name}`);

const title = (page) => page.getByRole("heading", { level: 1 });

test("every link and picture of the manual and the lessons leads to a file of the site, and to its anchor", async ({ page, site }) => {
  // The pages' own policy would refuse these fetches.
  site.overrides.set("blank.html", () => ({ status: 200, type: "text/html", body: '<link rel="icon" href="icon.svg">' }));
  await page.goto("blank.html");
  const { checked, dead } = await page.evaluate(async (pages) => {
    const documents = new Map();
    const load = async (address) => {
      const response = await fetch(address);
      return response.ok && new DOMParser().parseFromString(await response.text(), "text/html");
    };
    const open = (address) => documents.get(address) ?? documents.set(address, load(address)).get(address);
    const found = { checked: 0, dead: [] };
    for (const from of pages.map((name) => new URL(name, location.href).href)) {
      for (const element of (await open(from)).querySelectorAll("[href], [src]")) {
        const { origin, pathname, hash, href } = new URL(element.getAttribute("href") ?? element.getAttribute("src"), from);
        if (origin !== location.origin) continue;
        const [target, isAnchor] = [await open(origin + pathname), /^#[^/]/.test(hash)];
        if (!target || (isAnchor && !target.getElementById(decodeURIComponent(hash.slice(1))))) found.dead.push(`${from}: ${href}`);
        found.checked++;
      }
    }
    return found;
  }, [...pagesOf("manual"), ...pagesOf("learn")]);
  expect(dead).toEqual([]);
  expect(checked).toBeGreaterThan(1000);
});

test("the contents list every page of docs/", async ({ page }) => {
  await page.goto("manual/");
  const listed = await page.locator(".chapters a").evaluateAll((links) => links.map((link) => link.href.split("/").at(-1)));
  const written = readdirSync("docs").filter((name) => name.endsWith(".md")).map((name) => name.replace(".md", ".html"));
  expect(listed.sort()).toEqual([...written, "readme.html"].sort());
});

test("each page of the app opens its own part in a new tab, on a phone too", async ({ page }) => {
  const parts = { "": "Playing", [LINKS.easy]: "Methods", "#/compare": /^Reports/, "#/trace": "Trace", "#/heuristics": "Heuristics", "#/check": "Checking a program" };
  for (const width of [1440, 360]) {
    await page.setViewportSize({ width, height: 900 });
    for (const [link, heading] of Object.entries(parts)) {
      await page.goto("about:blank");
      await page.goto(link);
      const manual = await popup(page, page.getByRole("link", { name: "Manual", exact: true }));
      await expect(title(manual)).toHaveText(heading);
      await manual.close();
    }
  }
});

test("its tabs are the app's, and lead back there, as does an example of a link", async ({ page }) => {
  const tabs = page.getByRole("navigation", { name: "Pages" }).getByRole("link");
  await page.goto("manual/trace.html");
  const printed = await tabs.allTextContents();
  await tabs.getByText("Compare").click();
  await expect(title(page)).toHaveText("Compare methods");
  await expect(tabs).toHaveText(printed);
  await page.goBack();
  await page.getByRole("link", { name: /^#\/trace\?board=2,8,3.*step=4$/ }).click();
  await expect(page.getByLabel("Position")).toHaveValue("4");
});

test("a link into the source shows the line that it names", async ({ page }) => {
  await page.goto("manual/readme.html");
  await page.getByRole("link", { name: "check_for_duplicate" }).click();
  await expect(page.locator(":target")).toContainText("fn check_for_duplicate");
  await expect(page.locator(":target")).toBeInViewport();
});

test("on a phone the contents unfold and lead to a heading, and a wide table scrolls by itself", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("manual/heuristics.html");
  await expect(title(page)).toBeInViewport();
  const table = page.getByRole("group", { name: "Table" }).first();
  await table.press("ArrowRight");
  await expect.poll(() => table.evaluate((box) => box.scrollLeft)).toBeGreaterThan(0);
  await page.getByText("Contents of the manual").click();
  await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "The audit" }).click();
  await expect(page.getByRole("heading", { name: "The audit" })).toBeInViewport();
});

test("every page is accessible and never scrolls sideways", async ({ page }) => {
  // The listings are all alike, and long.
  for (const address of pagesOf("manual").filter((name) => !name.includes(".rs.") || name.includes("expand"))) {
    await test.step(address, async () => {
      await page.goto(address);
      await expectAccessible(page);
    });
  }
});

test("the app fetches nothing of the manual or the lessons for itself", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(LINKS.easy);
  await results(page);
  expect(fetched.filter((address) => /\.css$/.test(address))).toHaveLength(1);
  expect(fetched.filter((address) => /manual|learn|reading/.test(address))).toEqual([]);
});

for (const first of ["./", "manual/links.html", "learn/costs.html"]) {
  test(`after one visit to ${first}, the manual, the lessons and the app work with no host`, async ({ page, site }) => {
    await page.goto(first);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    site.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    for (const [address, heading] of [["manual/", "Manual"], ["learn/index.html", "Learn to search"], ["manual/readme.html#licence", "slidelab"]]) {
      await page.goto(address);
      await expect(title(page)).toHaveText(heading);
    }
    expect(await page.locator("article img").evaluate((picture) => picture.naturalWidth)).toBeGreaterThan(0);
    await page.goto("learn/blind-search.html?embed=1");
    await expect(page.frameLocator("iframe").locator(".viewport .node").first()).toBeVisible();
    await expect(page.locator(".masthead")).toBeHidden();
  });
}

test.describe("where the browser itself complains", () => {
  test.use({ expectedNoise: /Content Security Policy/ });

  test("the policy refuses inline scripts and styles", async ({ page, site }) => {
    const inline = '<script>window.ran = true</script><style>body { opacity: 0.5 }</style></head><body style="opacity: 0.5">';
    site.overrides.set("manual/index.html", (reply) => ({ ...reply, body: String(reply.body).replace("</head><body>", inline) }));
    await page.goto("manual/");
    await expect(page.locator("body")).toHaveAttribute("style");
    expect(await page.evaluate(() => [window.ran, getComputedStyle(document.body).opacity])).toEqual([undefined, "1"]);
  });
});
