// After a game: its review, its link, and the times that the device keeps.

import { button, expect, expectAccessible, field, saved, shows, test } from "./site.js";

/** One move from the goal: 8 left. */
const NEAR = "#/solve?board=1,2,3/4,5,6/7,0,8";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(`Arrow${key}`);
}

const figure = (page, name) => page.locator(".times dl > div", { has: page.getByText(name, { exact: true }) }).locator("dd");

test("a review marks the wasted move and the better one, and its link replays the game", async ({ page, context }) => {
  await page.goto(`${NEAR}&mode=play`);
  await shows(page, "1 2 3/4 5 6/7 0 8");
  await press(page, "Right", "Left", "Left");
  await button(page, "Review your game").click();
  await expect(page).toHaveURL(/mode=review&game=RLL$/);

  const friend = await context.newPage();
  await friend.goto(page.url());
  await expect(friend.locator(".review").getByRole("status")).toHaveText("Best play takes 1 move. 1 move went the wrong way.");
  await button(friend, "Move 1").click();
  await expect(friend.locator(".remark")).toHaveText("The next move, slide 7 right, was wasted. Better: slide 8 left.");
  await expect(friend.locator(".tile.wasteful, .tile.going")).toHaveText(["7", "8"]);
  await expectAccessible(friend);
  await button(friend, "Shuffle").click();
  await expect(friend).toHaveURL(/mode=play$/);
});

test("a link whose game doesn't solve its board says so", async ({ page }) => {
  await page.goto(`${NEAR}&mode=review&game=RL`);
  await expect(page.getByRole("alert")).toContainText("doesn't solve this board");
});

test("times are kept for each size, averaged, exported and cleared", async ({ page }) => {
  await page.goto(`${NEAR}&mode=play`);
  const earlier = [9000, 4000, 5000, 6000].map((time) => `3x3 ${time} 20 15 1700000000000`);
  await page.evaluate((lines) => localStorage.setItem("slidelab-times-1", lines), ["4x4 61500 123 70 0", ...earlier].join("\n"));
  await page.reload();
  await expect(figure(page, "Average of 5")).toHaveText("–");
  await page.clock.setFixedTime(1_800_000_000_000);
  await press(page, "Right", "Left");
  await page.clock.setFixedTime(1_800_000_001_234);
  await press(page, "Left");
  await expect(page.getByRole("timer")).toHaveText("0:01.234");
  await page.reload();
  for (const [name, value] of [["Best", "0:01.234"], ["Moves a second", "2.43"], ["Average of 5", "0:05.000"]]) {
    await expect(figure(page, name)).toHaveText(value);
  }
  await expectAccessible(page);
  expect(String(await saved(page, "Export"))).toContain("2027-01-15T08:00:01.234Z,3x3,1.234,3,2,2.43");
  for (const name of ["Clear", "Delete 5 times"]) await button(page, name).click();
  await expect(page.locator(".times")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.getItem("slidelab-times-1"))).toBe("4x4 61500 123 70 0");
});

test("a scramble is given as moves from the goal", async ({ page }) => {
  await page.goto(`${NEAR}&mode=play`);
  await page.getByText("Scramble by moves").click();
  await field(page, "Moves from the goal").fill("R3");
  await page.keyboard.press("Enter");
  await expect(page.getByText(/at move 3/i)).toBeVisible();
  await field(page, "Moves from the goal").fill("R2 D");
  await page.keyboard.press("Enter");
  await shows(page, "1 2 3/0 5 6/4 7 8");
});
