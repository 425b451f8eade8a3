// What the user has made or waited for on the Solve page outlives a stop, a reload and a closed tab.

import { COPY } from "./server.js";
import { LINKS, advice, button, expect, hero, results, shows, test } from "./site.js";

/** Stops the search once it has a solution, and gives its length and its bound. */
async function stopped(page) {
  await expect(page.locator('[data-status="running"]')).toContainText(/\d+ moves; no solution is shorter/);
  await button(page, "Stop").click();
  const [{ length, lowerBound }] = await results(page);
  return { length: Number(length), bound: Number(lowerBound) };
}

/** Closes a tab, and opens an address in another. */
async function reopened(page, address = page.url()) {
  await page.goto("about:blank");
  const next = await page.context().newPage();
  await page.close();
  await next.goto(address);
  return next;
}

const LONG = `${LINKS.unprovable}&time-limit=200`;

test("a stopped search stays so on a reload, goes on in its mode, and never does worse", async ({ page }) => {
  await page.goto(`${LONG}&mode=follow`);
  const first = await stopped(page);
  await page.reload();
  expect(await results(page)).toMatchObject([{ length: String(first.length) }]);
  await button(page, "Go on").click();
  const second = await stopped(page);
  await expect(advice(page)).toContainText(`Move 1 of ${second.length}`);
  expect([second.length <= first.length, second.bound >= first.bound]).toEqual([true, true]);

  // One node is too few to find anything of its own.
  const [later] = await results(await reopened(page, `${page.url()}&node-limit=1`));
  expect([Number(later.length), Number(later.lowerBound)]).toEqual([second.length, second.bound]);
});

test("the solution that is followed, and the place in it, outlive a better one and a closed tab", async ({ page, site }) => {
  await page.goto(`${LINKS.unprovable}&node-limit=1&mode=follow`);
  // A click would scroll first, and scrolling gives the same element another row.
  await page.locator("#step-12").dispatchEvent("click");
  await expect(advice(page)).toContainText("Move 13 of");
  const [words, board] = [await advice(page).textContent(), await hero(page).getAttribute("data-board")];

  await page.goto(`${LINKS.unprovable}&time-limit=2&mode=follow`);
  await button(page, "Solve").click();
  await expect(button(page, "Follow that instead")).toBeVisible();
  await expect(advice(page)).toHaveText(words);

  const later = await reopened(page, site.url);
  await later.getByRole("link", { name: /Carry on with your puzzle.*move 13 of/ }).click();
  await expect(advice(later)).toHaveText(words);
  await shows(later, board);
  await expect(later.locator("[data-status]")).toHaveCount(0);
});

test("a slip on From the first move, or on the list of steps, can be taken back", async ({ page }) => {
  await page.goto(`${LINKS.easy}&mode=follow`);
  await button(page, "Next").dblclick();
  for (const slip of [button(page, "From the first move"), page.locator(".step").last()]) {
    await slip.click();
    await page.reload();
    await button(page, "Back to move 3").click();
    await expect(advice(page)).toHaveText("Move 3 of 5 Slide 4 down");
  }
});

test("each board keeps its game, through Shuffle, Back and a closed tab", async ({ page }) => {
  await page.goto("#/solve?board=1,2,3/4,0,5/7,8,6&mode=play");
  await shows(page, "1 2 3/4 0 5/7 8 6");
  const [address, lap] = [page.url(), ["Down", "Right", "Up", "Left"]];
  for (const way of lap) await page.keyboard.press(`Arrow${way}`);
  await button(page, "Shuffle").click();
  for (const way of lap) await page.keyboard.press(`Arrow${way}`);
  await page.goBack();
  await shows(page, "4 1 3/2 0 5/7 8 6");
  await expect((await reopened(page, address)).locator(".tally b")).toHaveText("4 moves");
});

test("a board that is shown to be played stays unsolved on a reload, on Back and from its link", async ({ page }) => {
  const isUnsolved = async (tab) => {
    await expect(button(tab, "Play it")).toHaveAttribute("aria-pressed", "true");
    await expect(tab.locator("[data-status]")).toHaveCount(0);
  };
  await page.goto("");
  await isUnsolved(page);
  await page.reload();
  await isUnsolved(page);
  await button(page, "Shuffle").click();
  await page.goBack();
  await isUnsolved(page);
  await page.goForward();
  await isUnsolved(await reopened(page));
});

test("a reload restarts no stopped run of a comparison", async ({ page }) => {
  await page.goto(`${LINKS.endless.replace("solve", "compare")}&method=greedy:manhattan`);
  await expect(page.locator('[data-method="greedy:manhattan"]')).toHaveAttribute("data-status", "solved");
  await button(page, "Stop").first().click();
  const before = await results(page, 2);
  await page.reload();
  await expect(page.locator('[data-method="ids"]')).toHaveAttribute("data-status", "stopped");
  expect(await results(page, 2)).toEqual(before);
});

test("two copies of the site on one origin keep their own comparisons", async ({ page }) => {
  await page.goto("#/compare?board=1,2/0,3&board=0,2/1,3&method=bfs");
  await results(page, 2);
  await page.goto(`${COPY}#/solve?board=1,2/0,3&mode=play`);
  await expect(page.getByRole("link", { name: "Compare", exact: true })).not.toHaveAttribute("href", /board=0,2/);
});
