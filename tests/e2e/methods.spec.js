// The methods that search from both ends, forget nodes, or give up, on Solve, Compare and Trace.

import { button, expect, expectAccessible, field, results, test } from "./site.js";

const HARDEST = "board=8,6,7/2,5,4/3,0,1";
const LECTURE = "board=2,8,3/1,6,4/7,0,5&goal=snail";

test("the menu offers a method with its options, and the link keeps them", async ({ page }) => {
  await page.goto(`#/solve?${HARDEST}&method=astar:manhattan`);
  await field(page, "Method").selectOption("mm");
  await expect(page).toHaveURL(/method=bidirectional:manhattan/);
  await button(page, "Solve").click();
  await expect(page.locator('[data-method="bidirectional:manhattan"]')).toHaveAttribute("data-length", "31");

  await field(page, "Method").selectOption("hill");
  await button(page, "Solve").click();
  await expect(page.locator("[data-status]")).toHaveAttribute("data-status", "stuck");
  await expect(page.locator("[data-status]")).toContainText("local minimum");
  await expect(field(page, "Seed of the random moves")).toHaveCount(0);
  await field(page, "Hill climbing restarts").fill("100000");
  await page.keyboard.press("Enter");
  await field(page, "Seed of the random moves").fill("7");
  await page.keyboard.press("Enter");
  await button(page, "Solve").click();
  await expect(page).toHaveURL(/method=hill:manhattan:restarts%3D100000&seed=7$/);
  await page.reload();
  expect(await results(page)).toMatchObject([{ status: "solved", length: "759", optimal: "false" }]);
  await expectAccessible(page);
});

test("Compare tells giving up from reaching a limit, and gives a success rate", async ({ page }) => {
  await page.goto(`#/compare?${HARDEST}&board=1,2,3/4,5,6/0,7,8&method=dls:12&method=hill:manhattan&method=rbfs:manhattan`);
  const runs = await results(page, 6);
  expect(runs.map((run) => run.status)).toEqual(["cutoff", "stuck", "solved", "solved", "solved", "solved"]);
  expect(runs[0].maxDepth).toBe("12");
  await expect(page.getByText("a success rate of 50.0%")).toHaveCount(2);
});

test("Trace shows two trees that meet, and subtrees that are forgotten", async ({ page }) => {
  await page.goto(`#/trace?${LECTURE}&method=bidirectional&step=end&fit=1`);
  await expect(page.locator(".node", { hasText: "trees meet" })).toHaveCount(2);
  await expectAccessible(page);
  await page.goto(`#/trace?${LECTURE}&method=smastar:misplaced:6&step=end`);
  await expect(page.locator(".node.solution")).toHaveCount(6);
  await expect(page.locator(".node.forgotten").first()).toBeAttached();
  await expect(page.locator("[data-counter=max_frontier]")).toHaveText("6");
});

test("Trace plots annealing's h and temperature, and marks where a climb is stuck", async ({ page }) => {
  await page.goto(`#/trace?${HARDEST}&method=annealing:manhattan:cooling=0.99&step=2`);
  await expect(page.getByRole("img", { name: /^h and temperature against time: h goes from 21/ })).toBeVisible();
  await button(page, "Step forward").click();
  await expect(page.locator(".story")).toContainText("1.96");
  await page.goto(`#/trace?${HARDEST}&method=hill:manhattan&step=end`);
  await expect(page.locator(".node.stuck")).toHaveCount(1);
});
