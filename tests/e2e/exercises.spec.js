// Boards that were made or given on Compare, and what is saved of them.

import { LINKS, button, comeBackWithoutWorkers, expect, expectAccessible, field, pick, results, saved, test, turn } from "./site.js";

/** Opens Compare with the fold for random 8-puzzles. */
async function openRandomBoards(page, query = "") {
  await page.goto(`#/compare?method=astar:manhattan${query}`);
  await page.getByText("Random boards", { exact: true }).click();
  await button(page, "3×3").click();
}

/** The text of the file that a button saves. */
const savedText = async (page, name) => String(await saved(page, name));

test("a text is a seed, which the exercise and its whole key name after a reload", async ({ page }) => {
  await openRandomBoards(page, "&cost=tile");
  await field(page, "How many").selectOption("20");
  await field(page, "Seed").fill(String(0x85944171f73967e8n));
  await button(page, "Make boards").click();
  await expect(page.getByText("Made 20 boards")).toBeVisible();
  const ofHash = await field(page, "Boards").inputValue();
  await field(page, "Seed").fill("foobar");
  await button(page, "Make boards").click();
  await expect(page.getByText("Made 20 boards from seed foobar")).toBeVisible();
  await page.reload();
  await results(page, 20);
  await expect(field(page, "Boards")).toHaveValue(ofHash);
  expect(await savedText(page, "Exercise file")).toMatch(/^21\n(.*\n){21}# cost: tile\n# seed: foobar\n$/);
  const key = await savedText(page, "Save the report");
  expect([key.includes("<dt>Seed</dt><dd>foobar"), key.match(/Moves: /g).length]).toEqual([true, 20]);
});

test("boards with their own goals and costs keep them in the exercise file", async ({ page }) => {
  await page.goto("#/compare?board=1,2/0,3&board-cost=tile&board=1,0/2,3&board-goal=first&method=bfs");
  const costs = async () => (await results(page, 2)).map((run) => run.cost);
  expect(await costs()).toEqual(["3", "1"]);
  const file = await saved(page, "Exercise file");
  await page.goto("#/compare?method=ucs");
  await pick(page, file);
  await button(page, "Run").click();
  expect(await costs()).toEqual(["3", "1"]);
});

test("an exercise's button keeps one board that was made, or a file's after a reload", async ({ page }) => {
  await openRandomBoards(page);
  await field(page, "How many").selectOption("1");
  await button(page, "Make boards").click();
  await expect(page.getByText("1 board by 1 method")).toBeVisible();
  await button(page, "The weighted 8-puzzle").click();
  await expect(page.getByText("1 board by 8 methods")).toBeVisible();
  await expect(button(page, "Solvable: why?")).toBeVisible();

  await page.goto("#/compare");
  await pick(page, "1 2/0 3");
  await expect(page.getByText("1 board by 1 method")).toBeVisible();
  await page.reload();
  await button(page, "The weighted 8-puzzle").click();
  await expect(page.getByText("1 board by 8 methods")).toBeVisible();
});

test("a bad depth makes no boards until it is mended", async ({ page }) => {
  await openRandomBoards(page);
  await field(page, "Kind").selectOption("depth");
  await field(page, "Fewest moves").fill("12 moves");
  await page.keyboard.press("Enter");
  await button(page, "Make boards").click();
  await expect(field(page, "Fewest moves")).toBeFocused();
  await expect(page.locator(".setup").getByRole("status")).toBeEmpty();
  // Typing takes the error away, but not for good if the text ends as it was.
  await page.keyboard.press("End");
  await page.keyboard.type("!");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("alert")).toHaveText("Use a whole number, such as 20.");
  await field(page, "Fewest moves").fill("12");
  await button(page, "Make boards").click();
  await expect(page.getByText("Made 10 boards")).toBeVisible();
});

for (const [address, action] of [
  ["#/solve?board=1,2/0,3&mode=play", "Solve"],
  ["#/compare?board=1,2/0,3&method=bfs", "Run again"],
  ["#/solve?board=1,2/0,3&mode=play", "Shuffle"],
  ["#/solve?board=8,6,7/2,5,4/3,0,1&method=bfs&node-limit=5", "Solve it with auto"],
  ["#/trace", "Check the order"],
]) {
  test(`${action} leads to a field that shows an error, though it is folded away`, async ({ page }) => {
    await page.goto(address);
    const [fold, limit] = [page.getByText("Limits and conventions"), field(page, "Node limit (popped a run)")];
    await fold.click();
    await limit.fill("lots");
    await fold.click();
    await button(page, action).press("Enter");
    await expect(limit).toBeFocused();
    await expect(button(page, action)).toBeVisible();
  });
}

test("a difficulty shuffles nothing while a field shows an error", async ({ page }) => {
  await page.goto("#/solve?board=1,2/0,3&mode=play");
  await page.getByText("Limits and conventions").click();
  await field(page, "Node limit (popped a run)").fill("lots");
  await page.keyboard.press("Enter");
  const level = await field(page, "Difficulty").inputValue();
  await field(page, "Difficulty").selectOption({ index: 0 });
  await expect(field(page, "Node limit (popped a run)")).toBeFocused();
  await expect(field(page, "Difficulty")).toHaveValue(level);
  await expect(page).toHaveURL(/board=1,2\/0,3&/);
});

test("boards that are being made are still made after a visit to another page", async ({ page, site }) => {
  await openRandomBoards(page);
  await button(page, "4×4").click();
  await field(page, "Kind").selectOption("depth");
  await field(page, "How many").selectOption("100,000");
  await field(page, "Fewest moves").fill("50");
  await button(page, "Make boards").click();
  await expect(page.getByText(/so far…/)).toBeVisible();
  await comeBackWithoutWorkers(page, site, "Compare");
  await expect(page.getByText(/so far…/)).toBeVisible();
});

test("heuristics are not compared on a bad number of boards, but a run can always be stopped", async ({ page }) => {
  await page.goto("#/heuristics");
  await field(page, "Boards").fill("0");
  await page.keyboard.press("Tab");
  await button(page, "Compare heuristics").click();
  await expect(field(page, "Boards")).toBeFocused();
  await expect(page).not.toHaveURL(/depths/);

  await page.goto(LINKS.endless);
  await page.getByText("Limits and conventions").click();
  await field(page, "Node limit (popped a run)").fill("lots");
  await button(page, "Stop").click();
  expect(await results(page)).toMatchObject([{ status: "stopped" }]);
});

test("an experiment file clears the error of a refused file", async ({ page }) => {
  await page.goto("#/compare?board=1,2/0,3&method=bfs");
  await results(page);
  const file = await saved(page, "Experiment file");
  await pick(page, "1 1/0 3");
  await expect(button(page, "Run again")).toBeDisabled();
  await pick(page, file);
  await expect(button(page, "Run again")).toBeEnabled();
  await expect(page.locator(".notice.bad")).toHaveCount(0);
});

test("after a reload a bad board is still in the report, and its file's goal is not the next one's", async ({ page }) => {
  await page.goto("#/compare?method=bfs");
  await pick(page, "goal: first\n1 0/2 3\n1 1/0 3\n2 1/0 3\n");
  await expect(page.locator(".results .name")).toHaveText(["Board 1", "Board 3"]);
  await page.reload();
  await results(page, 2);
  expect(await savedText(page, "Markdown")).toContain("line 3: tile 1 appears twice");
  await pick(page, "1 2/0 3");
  await expect(field(page, "Goal")).toHaveValue("last");
});

test("our own CSV opens again with both labels of one board, and its methods", async ({ page }) => {
  await page.goto("#/compare?board=1,2/0,3&label=Mine&board=1,2/0,3&label=Yours&method=bfs&method=ucs&method=ids");
  await results(page, 6);
  const file = await saved(page, "CSV");
  await page.goto("#/compare");
  await pick(page, file);
  await expect(page.locator(".results .name")).toHaveText(["Mine", "Yours"]);
  await expect(page.locator(".methods li")).toHaveText(["BFS", "UCS", "IDS"]);
});

test("a CSV that is saved during a run has a row for it", async ({ page }) => {
  await page.goto(`${LINKS.endless.replace("solve", "compare")}&method=greedy:manhattan`);
  await results(page, 1);
  expect(await savedText(page, "CSV")).toMatch(/,ids,unfinished,.*\n.*,greedy:manhattan,solved,/);
});

test("a class gets boards of its own, whose names reach every file after a reload", async ({ page }) => {
  await openRandomBoards(page, "&board=1,2/0,3");
  await page.getByText("For a class").click();
  await field(page, "Students").fill("Lee, Ann\n=Bo\nlee, ann");
  await field(page, "How many for each student").selectOption("2");
  await button(page, "Make boards").click();
  await expect(page.getByText('In the roster, line 3: "lee, ann" is on line 1 too')).toBeVisible();
  await turn(page, "Solve");
  await turn(page, "Compare");
  await page.getByText("Random boards", { exact: true }).click();
  await page.getByText("For a class").click();
  await expect(field(page, "Students")).toHaveValue("Lee, Ann\n=Bo\nlee, ann");

  await pick(page, 'ID,Student\n7,"Lee, Ann"\n8,=Bo\n', "Open a roster");
  await expect(page.getByText("The names are in lab.txt.")).toBeVisible();
  await button(page, "Make boards").click();
  await expect(page.locator(".results .name")).toHaveText(["Lee, Ann", "Lee, Ann", "=Bo", "=Bo"]);
  await expectAccessible(page);
  await page.reload();
  await results(page, 4);
  expect(await savedText(page, "Class list")).toMatch(/student,start,goal,cost_model\n("Lee, Ann",.*\n){2}('=Bo,.*\n){2}$/);
  expect(await savedText(page, "CSV")).toMatch(/,seed,student,.*\n.*,"Lee, Ann",/);
  expect(await savedText(page, "Exercise file")).toContain("# =Bo: lines 5-6\n");
  await expect(page.getByText("The names are in lab.txt.")).toBeAttached();
});

test("an effort keeps the boards within it, or tells what efforts there are", async ({ page }) => {
  await openRandomBoards(page);
  await page.getByText("For a class").click();
  await field(page, "Effort, in nodes popped").fill("400-500");
  await button(page, "Make boards").click();
  await expect(page.getByText("Made 10 boards")).toBeVisible();
  await button(page, "Run").click();
  const pops = (await results(page, 10)).map((run) => Number(run.popped));
  expect(pops.filter((count) => count >= 400 && count <= 500)).toHaveLength(10);

  await field(page, "Kind").selectOption("depth");
  await field(page, "How many").selectOption("1");
  await field(page, "Fewest moves").fill("2");
  await button(page, "Make boards").click();
  await expect(page.locator(".setup .notice.bad")).toContainText("least 3, median 3, most 3");
});
