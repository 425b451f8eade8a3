// The Learn path. `tests/lessons` checks what the lessons say, and this what they do.

import { readFileSync, readdirSync } from "node:fs";
import { LINKS, button, expect, expectAccessible, field, hero, popup, results, shows, test, turn } from "./site.js";

/** The address of each lesson, in order. */
const LESSONS = readdirSync("lessons").sort().map((name) => name.replace(/^\d+-(.*)\.md$/, "learn/$1.html"));

/** What each part of a view shows once its work is done. */
const FINISHED = {
  "solve board": ".hero",
  "solve result": '[data-status]:not([data-status="running"])',
  "compare table": '[data-status]:not([data-status="running"])',
  "trace tree": ".viewport .node",
  "trace totals": ".whole svg",
  "heuristics audit": "[data-admissible]",
  "heuristics strength": ".strength",
  "heuristics inside": "[data-true-cost]",
};

const title = (page) => page.getByRole("heading", { level: 1 });
const live = (page) => page.frameLocator(".live iframe");
const chip = (page, name) => page.getByRole("region", { name: "Live view" }).getByRole("link", { name });
/** The page and the keys of a link, in any order. */
const pieces = (link) => new Set(link.split("#")[1].split(/[?&]/));
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("the Learn tab opens the path, whose Next leads through every lesson to the manual", async ({ page }) => {
  await page.goto("");
  const learn = await popup(page, page.getByRole("link", { name: "Learn" }));
  const titles = await learn.locator(".course b").allTextContents();
  expect(titles).toHaveLength(LESSONS.length);
  await learn.locator(".course a").first().click();
  for (const heading of titles) {
    await expect(title(learn)).toHaveText(heading);
    await learn.getByRole("link", { name: /^Next/ }).click();
  }
  await expect(title(learn)).toHaveText("Manual");
});

for (const address of LESSONS) {
  test(`each view of ${address} opens in its frame and finishes, and one answer is right`, async ({ page }) => {
    await page.goto(address);
    const openView = async (link) => {
      const href = await link.getAttribute("href");
      const [name, part] = [href.match(/#\/(\w+)/)[1], href.match(/part=(\w+)/)?.[1]];
      await link.click();
      await expect.poll(() => pieces(page.frames()[1].url())).toEqual(pieces(`${href}&embed=1`));
      const [, selector] = Object.entries(FINISHED).find(([view]) => view.startsWith(`${name} ${part ?? ""}`));
      await expect(live(page).locator(selector).filter({ visible: true }).first(), href).toBeInViewport();
      await expect(live(page).getByText("Part of this link is damaged"), href).toHaveCount(0);
    };
    for (const link of await page.locator('.telling p a[href^="../#/"]').all()) await openView(link);

    const verdicts = [];
    for (const answer of await page.locator(".answer").all()) {
      await expect(answer.locator("p")).toBeHidden();
      await answer.locator("summary").click();
      verdicts.push(await page.locator(".answer[open] p > b").innerText());
      for (const link of await answer.getByRole("link").all()) await openView(link);
    }
    expect(verdicts.sort()).toEqual(["Not so.", "Not so.", "Right."]);
    await expect(page).toHaveURL(new RegExp(`${address}$`));
  });
}

test("every page of the path is accessible and never scrolls sideways", async ({ page }) => {
  for (const address of ["learn/", ...LESSONS]) {
    await page.goto(address);
    await page.evaluate(() => document.querySelector(".answer")?.toggleAttribute("open"));
    await test.step(address, () => expectAccessible(page));
  }
});

test("a button resets its view and is marked, and Back leaves the lesson at once", async ({ page }) => {
  await page.goto("learn/");
  await page.getByRole("link", { name: /Blind search/ }).click();
  await expect(field(live(page), "Position")).toHaveValue("4");
  await field(live(page), "Position").fill("9");
  await expect.poll(() => page.frames()[1].url()).toContain("step=9");
  await chip(page, "Breadth first").click();
  await expect(field(live(page), "Position")).toHaveValue("4");
  await chip(page, "Side by side").click();
  await expect(live(page).locator('[data-method="dfs"]').first()).toHaveAttribute("data-length", "63343");
  await expect(page.locator('.chip[aria-current="true"]')).toHaveText("Side by side");
  await page.evaluate(() => history.back());
  await expect(title(page)).toHaveText("Learn to search");
});

test("on a phone a phrase brings its view on screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("learn/parity.html");
  await page.getByRole("link", { name: "drawn whole" }).click();
  await expect(live(page).locator(".viewport")).toBeInViewport({ ratio: 0.9 });
});

test("a search goes on while the visitor reads", async ({ page }) => {
  await page.goto(LINKS.endless);
  await expect(page.locator("[data-status]")).toHaveAttribute("data-status", "running");
  for (const name of ["Learn", "Manual"]) await (await popup(page, page.getByRole("link", { name, exact: true }))).close();
  await button(page, "Stop").click();
  expect(await results(page)).toMatchObject([{ status: "stopped" }]);
});

test("a lesson in the same tab neither shows nor changes the visitor's game, and leaves their other work", async ({ page }) => {
  const [start, moved] = ["4 1 3/7 2 6/0 5 8", "4 1 3/7 2 6/5 0 8"];
  await page.goto("#/check");
  await field(page, "What your program printed").fill("my output");
  await page.goto("#/solve?board=4,1,3/7,2,6/0,5,8&mode=play");
  await hero(page).getByRole("button", { name: /^Tile 5,/ }).click();
  await shows(page, moved);

  await page.goto("learn/parity.html");
  const before = await stored(page);
  expect(Object.values(before).join()).toContain("game ");
  await shows(live(page), start);
  await hero(live(page)).getByRole("button", { name: /^Tile 7,/ }).click();
  await shows(live(page), "4 1 3/0 2 6/7 5 8");
  expect(await stored(page)).toEqual(before);

  await page.goto("#/solve?board=4,1,3/7,2,6/0,5,8&mode=play");
  await shows(page, moved);
  await turn(page, "Check");
  await expect(field(page, "What your program printed")).toHaveValue("my output");
});

test.describe("in another page", () => {
  test.use({ expectedNoise: /can escape its sandboxing/ });

  test("the copied code shows the lesson alone, even in the sandbox, and its ways out open new tabs", async ({ page, site }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto("learn/costs.html");
    await button(page, "Copy embed code").click();
    await expect(page.getByRole("status")).toHaveText("Copied");
    const sandbox = readFileSync("docs/hosting.md", "utf8").match(/sandbox="[^"]+"/)[0];
    const code = (await page.evaluate(() => navigator.clipboard.readText())).replace("<iframe", `<iframe ${sandbox}`);
    site.overrides.set("notes.html", () => ({ status: 200, type: "text/html", body: `<link rel="icon" href="icon.svg">${code}` }));
    await page.goto("notes.html");

    const lesson = page.frameLocator("iframe");
    await expect(live(lesson).locator("[data-status]")).toHaveAttribute("data-cost", "74");
    await expect(lesson.locator(".masthead, .lessons, .turns, .colophon").filter({ visible: true })).toHaveCount(0);
    await chip(lesson, "Cheapest").click();
    await expect(live(lesson).locator("[data-status]")).toHaveAttribute("data-cost", "60");
    await expect(await popup(page, lesson.getByRole("link", { name: "the conventions" }))).toHaveURL(/manual\/conventions\.html$/);
    await expect(await popup(page, lesson.getByRole("link", { name: "Open this lesson" }))).toHaveURL(/learn\/costs\.html$/);
  });
});

test("where the browser refuses the clipboard, the embed code is shown instead", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.goto("learn/costs.html");
  await button(page, "Copy embed code").click();
  await expect(page.getByRole("status")).toContainText(`src="${site.url}learn/costs.html?embed=1"`);
});
