// Other ways to the goal: stages, slides, letters that are alike, and every optimal solution.

import { advice, button, expect, expectAccessible, field, hero, results, shows, test } from "./site.js";

const FIFTEEN = "#/solve?board=13,2,10,3/1,12,8,4/5,0,9,6/15,14,11,7&mode=follow";
const GOAL = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0";

const way = (page, name) => page.getByRole("group", { name: "Way to the goal" }).getByRole("button", { name });

/** Presses Next until the puzzle is solved, and gives the name of each stage on the way. */
async function followToTheEnd(page) {
  const stages = new Set();
  while (!(await advice(page).textContent()).includes("Solved")) {
    for (const name of await page.locator(".aim").allTextContents()) stages.add(name);
    const before = await advice(page).textContent();
    await button(page, "Next").click();
    await expect(advice(page)).not.toHaveText(before);
  }
  return [...stages];
}

test("Follow offers stages beside the shortest, names each, and marks its tiles", async ({ page }) => {
  await page.goto(FIFTEEN);
  await expect(way(page, "Shortest: 41 moves")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".coming li")).toHaveCount(3);
  await way(page, /^In stages: \d+ moves/).click();
  await expect(page).toHaveURL(/way=stages/);
  await expect(page.locator(".aim")).toContainText("Bring 1 and 2 to the top row");
  await expect(page.locator(".tile.aimed")).toHaveText(["1", "2"]);
  await expectAccessible(page);
  await button(page, "Next").click();
  await page.reload();
  await expect(page.locator(".aim")).toBeVisible();
  expect((await followToTheEnd(page)).join()).toContain("Bring 3 and 4 to the top row");
  await shows(page, GOAL);
});

test("a player who is lost mends the board, and goes on from it by either way", async ({ page }) => {
  await page.goto("#/solve?board=8,6,7/2,5,4/3,0,1&mode=follow");
  await button(page, "Next").click();
  await expect(advice(page)).not.toContainText("Move 1 of");
  const reached = await hero(page).getAttribute("data-board");
  await button(page, "I'm lost").click();
  await shows(page, reached);
  // Three tiles have gone round.
  for (const tile of [8, 1, 8, 3]) await page.getByRole("button", { name: `Tile ${tile},` }).click();
  const mended = await hero(page).getAttribute("data-board");
  await button(page, "Solve").click();
  expect(await results(page)).toMatchObject([{ start: mended, optimal: "true" }]);
  await button(page, "Next").click();
  await expect(advice(page)).not.toContainText("Move 1 of");
  const here = await hero(page).getAttribute("data-board");
  await way(page, /^In stages/).click();
  await expect(page.locator(".aim")).toBeVisible();
  await shows(page, here);
  await followToTheEnd(page);
  await shows(page, "1 2 3/4 5 6/7 8 0");
});

test("the metric counts slides, and another method says that it can't", async ({ page }) => {
  await page.goto("#/solve?board=1,4,7/2,0,8/3,6,5");
  await page.getByText("Limits and conventions").click();
  await field(page, "One move is").selectOption({ label: "A straight run of tiles" });
  await expect(page).toHaveURL(/metric=slides/);
  await button(page, "Solve").click();
  expect(await results(page)).toMatchObject([{ cost: "24", slides: "24", optimal: "true" }]);
  await page.goto(`${page.url()}&method=bfs`);
  await expect(page.getByText("only auto counts slides").first()).toBeAttached();
});

test("letters that are alike make a puzzle solvable, and end where it looks right", async ({ page }) => {
  await page.goto("#/solve?board=NOO/NX_&goal=NOO/XN_&mode=follow");
  expect(await results(page)).toMatchObject([{ status: "solved", optimal: "true" }]);
  await followToTheEnd(page);
  await expect(page.locator(".tile.home")).toHaveText(["N", "O", "O", "X", "N"]);
  await field(page, "Board").fill("NOO\nX_N");
  await button(page, "Solve").click();
  await expect(page.locator(".step").last()).toContainText(/N\s*LEFT/);
});

test("a letter that is deleted and typed back leaves no error", async ({ page }) => {
  await page.goto("#/solve?board=NOO/NX_&goal=NOO/XN_");
  const box = field(page, "Board");
  await box.fill("NOO\nN_");
  await expect(box).toHaveAttribute("aria-invalid", "true");
  await box.fill("NOO\nNX_");
  await expect(box).toHaveAttribute("aria-invalid", "false");
  await expect(button(page, "Solve again")).toBeEnabled();
  await expect(box).toHaveValue("NOO\nNX_");
});

test("the optimal solutions are counted, and can be browsed", async ({ page }) => {
  await page.goto("#/solve?board=0,8,5/6,7,2/3,4,1");
  await button(page, "Count the optimal solutions").click();
  const words = page.locator(".optima").getByRole("status");
  await expect(words).toContainText("of 64 optimal solutions");
  const steps = () => page.locator(".step").allTextContents();
  const [before, first] = [await words.textContent(), await steps()];
  await button(page, "Another").click();
  await expect.poll(steps).not.toEqual(first);
  await expectAccessible(page);
  await button(page, "Previous").click();
  await expect(words).toHaveText(before);
  expect(await steps()).toEqual(first);
});
