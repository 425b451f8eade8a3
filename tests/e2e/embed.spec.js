// A view in a frame of another page.

import { readFileSync } from "node:fs";
import { LINKS, button, expect, field, test } from "./site.js";

const BOARD = "board=2,8,3/1,6,4/7,0,5&goal=snail";
const SANDBOX = readFileSync("docs/hosting.md", "utf8").match(/sandbox="[^"]+"/)[0];

/** Opens a page of notes that holds this HTML, and gives its frame. */
async function notes(page, site, html) {
  const body = `<link rel="icon" href="icon.svg"><body style="margin:0">${html}`;
  site.overrides.set("notes.html", () => ({ status: 200, type: "text/html", body }));
  await page.goto("notes.html");
  return page.frameLocator("iframe");
}

/** The frame that the page's own button copies for a link. */
async function copiedFrame(page, link) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(link);
  await button(page, "Copy embed code").click();
  await expect(button(page, "Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("in a frame it shows just the view, with a way out", async ({ page, site }) => {
  const frame = await notes(page, site, `<iframe width="800" height="520" src="./${LINKS.easy}&embed=1"></iframe>`);
  await expect(frame.locator("[data-status]")).toHaveAttribute("data-cost", "17");
  await expect(frame.locator(".masthead, .setup, .colophon").filter({ visible: true })).toHaveCount(0);
  const [full] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("link", { name: "Open in slidelab" }).click()]);
  await expect(full).toHaveURL(site.url + LINKS.easy);
});

test("the copied embed code shows the view, whose links open outside the frame", async ({ page, site }) => {
  const frame = await notes(page, site, await copiedFrame(page, "#/compare?board=1,2/0,3&label=%22%3E&method=bfs"));
  const [full] = await Promise.all([page.waitForEvent("popup"), frame.getByRole("link", { name: 'Open "> by BFS' }).click()]);
  await expect(full).toHaveURL(/#\/solve\?board=1,2\/0,3&label=%22%3E&method=bfs$/);
  await expect(frame.locator(".results")).toBeVisible();
});

const PARTS = {
  [`solve?${BOARD}&method=bfs`]: { board: ".hero", result: ".headline" },
  [`compare?${BOARD}&method=bfs&method=ids&method=ucs`]: { table: ".results", findings: ".shown", chart: ".chart figure" },
  [`trace?${BOARD}&method=astar:misplaced&step=3`]: { tree: ".viewport .node", lists: ".pseudocode", totals: ".whole" },
  [`heuristics?${BOARD}&heuristic=nilsson`]: { audit: ".counterexample", inside: ".diagram", strength: ".strength", depths: ".depths" },
  "check?goal=snail": { output: ".banner", verdict: ".causes", lines: ".lines", boards: ".bug-boards" },
};

for (const [link, parts] of Object.entries(PARTS)) {
  test(`each part of ${link.split("?")[0]} fits the copied frame, wide or narrow`, async ({ page, site }) => {
    const frame = await notes(page, site, await copiedFrame(page, `#/${link}`));
    if (parts.verdict) await field(frame, "What your program printed").fill(readFileSync("src/web/state/marking/examples/bug.txt", "utf8"));
    for (const [part, selector] of Object.entries(parts)) {
      await page.setViewportSize({ width: 360, height: 1000 });
      await button(frame.locator(".way-out"), part).click();
      for (const width of [360, 800]) {
        await page.setViewportSize({ width, height: 1000 });
        await expect(frame.locator(selector).first()).toBeInViewport();
        const hidden = (boxes) => boxes.flatMap((box) => [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth]);
        await expect.poll(() => frame.locator("html, main").evaluateAll(hidden), `${part} at ${width}`).toEqual([0, 0, 0, 0]);
      }
    }
  });
}

test.describe("in the documented sandbox", () => {
  test.use({ expectedNoise: /can escape its sandboxing/ });
  const sandboxed = (page, site, link) => notes(page, site, `<iframe width="800" height="920" ${SANDBOX} src="./#/${link}&embed=1"></iframe>`);

  test("Audit works, and a table is saved", async ({ page, site }) => {
    const frame = await sandboxed(page, site, `heuristics?${BOARD}&depths=4&boards=2`);
    await field(frame, "Heuristic: a name or a formula").fill("2*manhattan");
    await button(frame, "Audit").click();
    await expect(frame.locator(".verdict").first()).toContainText("Not admissible");
    await button(frame, "depths").click();
    const [download] = await Promise.all([page.waitForEvent("download"), frame.locator(".depths").getByRole("button", { name: /CSV/ }).first().click()]);
    expect(readFileSync(await download.path(), "utf8")).toContain("manhattan");
  });

  test("the quiz takes an answer", async ({ page, site }) => {
    const frame = await sandboxed(page, site, `trace?${BOARD}&method=bfs&quiz=1`);
    await frame.locator(".nodes button").first().click();
    await frame.locator(".guess input").first().fill("0");
    await frame.locator(".guess input").first().press("Enter");
    await expect(field(frame, "Position")).toHaveValue("1");
  });

  test("a search that ran out of time goes on in the frame", async ({ page, site }) => {
    const frame = await sandboxed(page, site, `${LINKS.unprovable.slice(2)}&time-limit=0.2`);
    await frame.getByText(/^Go on/).click();
    await expect(frame.locator("[data-status]")).toHaveAttribute("data-status", "running");
    await expect(frame.locator(".way-out")).toBeVisible();
  });
});
