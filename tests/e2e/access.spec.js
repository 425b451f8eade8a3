// Every state of every page passes axe-core, light and dark, and fits a narrow phone.

import { LINKS, expect, expectAccessible, results, test } from "./site.js";

/** Each state's link, and the number of runs that end in it. */
const STATES = {
  "Solve, empty": ["", 0],
  "Solve, running": [LINKS.endless, 0],
  "Solve, solved": [LINKS.easy, 1],
  "Solve, failed, from a damaged link": [`${LINKS.endless}&node-limit=1000&goal=${"x".repeat(80)}`, 1],
  "Solve, unsolvable": ["#/solve?board=2,1,3/4,5,6/7,8,0", 1],
  "Compare, empty": ["#/compare", 0],
  "Compare, a table": ["#/compare?preset=weighted-8&node-limit=1000", 24],
  "Compare, pairs": ["#/compare?preset=astar-15&node-limit=300000", 6],
};

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const [state, [link, runs]] of Object.entries(STATES)) {
  test(`${state} is accessible and never scrolls sideways`, async ({ page }) => {
    await page.goto(link);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await results(page, runs);
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await expectAccessible(page);
    for (const width of [360, 740, 1000, 1130]) {
      await page.setViewportSize({ width, height: 900 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
}
