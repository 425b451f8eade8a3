// The Heuristics page, with its real workers.

import { button, comeBackWithoutWorkers, expect, expectAccessible, field, hero, pick, results, saved, test, turn } from "./site.js";

const formula = (page) => field(page, "Heuristic: a name or a formula");
const row = (page, name) => page.locator(`.scale [data-heuristic="${name}"]`);

/** Waits for the audit to end, and gives its data attributes. */
async function audit(page) {
  const ended = page.locator('[data-audit="ended"]');
  await expect(ended).toBeAttached({ timeout: 60_000 });
  return ended.evaluate((element) => ({ ...element.dataset }));
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Heuristics refutes a link's formula, and Solve bears the start out", async ({ page }) => {
  await page.goto("#/heuristics?heuristic=manhattan+misplaced&goal=snail");
  expect(await audit(page)).toMatchObject({ admissible: "false", consistent: "false", states: "181440", overestimates: "86503" });
  const trap = page.locator(".counterexample", { hasText: "misleads" });
  const [, cost] = (await trap.innerText()).match(/solution of cost (\d+)/);
  await expect(trap.getByRole("link", { name: "Trace" })).toHaveAttribute("href", /^#\/trace\?board=.*method=astar:manhattan\+misplaced/);
  await trap.getByRole("link", { name: "Solve" }).click();
  expect(await results(page)).toMatchObject([{ cost, method: "astar:manhattan+misplaced" }]);
  await expect(page.getByText("Not proven optimal.")).toBeVisible();
});

test("Heuristics points at a fault in a formula, and audits the mended one", async ({ page }) => {
  await page.goto("#/heuristics");
  await formula(page).fill("sum(sqr(dx*dx+dy*dy))");
  await formula(page).press("Enter");
  await expect(page.getByRole("alert")).toContainText('At character 5 of the formula, "sqr" is unknown: did you mean sqrt?');
  await formula(page).fill("sum(sqrt(dx*dx + dy*dy))");
  await button(page, "Audit").click();
  await expect(page).toHaveURL(/heuristic=sum\(sqrt\(dx\*dx\+dy\*dy\)\)/);
  await expect(page.getByText("It is dominated by manhattan")).toBeVisible({ timeout: 30_000 });
  expect(await audit(page)).toMatchObject({ admissible: "true", consistent: "true" });
  await formula(page).fill("manhattan-1");
  await formula(page).press("Enter");
  await expect(page.getByRole("alert")).toContainText("negative (-1) on the board 1 2 3/4 5 6/7 8 0");
  await page.goto("#/heuristics?heuristic=nilsson");
  await expect(page.getByRole("alert")).toContainText("defined only for 3x3 boards whose goal");
});

test("Heuristics draws the working, which follows the tiles", async ({ page }) => {
  await page.goto("#/heuristics?board=3,1,2/4,5,6/7,8,0");
  await row(page, "linear_conflict").click();
  await expect(page.locator(".parts")).toContainText("Tile 3 must leave its line and return");
  await expect(page.locator("[data-true-cost]")).toHaveAttribute("data-true-cost", "16");
  await hero(page).getByRole("button", { name: /^Tile 7/ }).click();
  await expect(hero(page)).toHaveAttribute("data-board", "3 1 2/4 5 6/0 7 8");
  await expect(row(page, "linear_conflict")).toHaveAttribute("data-estimate", "8");
});

test("Heuristics holds room for its verdicts", async ({ page }) => {
  await page.addInitScript(() => {
    window.heights = new Set();
    const note = () => document.querySelector(".audit") && window.heights.add(document.querySelector(".audit").offsetHeight);
    new MutationObserver(note).observe(document, { subtree: true, childList: true });
  });
  await page.goto("#/heuristics?board=1,2,3/4,0,5&heuristic=manhattan+misplaced");
  await audit(page);
  expect(await page.evaluate(() => window.heights.size)).toBe(1);
});

test("Heuristics never calls a large board admissible, and can be stopped", async ({ page, site }) => {
  // With a silent worker, the audit can't end before Stop is pressed.
  site.overrides.set("worker-loader.js", (reply) => ({ ...reply, body: "" }));
  await page.goto("#/heuristics?board=1,2,3,4/5,6,7,8/9,10,0,11");
  await page.locator("[data-audit]").getByRole("button", { name: "Stop" }).click();
  site.overrides.clear();
  await button(page, "Start again").click();
  await expect(page.getByText("Admissibility: no counterexample found")).toBeVisible({ timeout: 60_000 });
  expect(await audit(page)).toMatchObject({ admissible: "null", consistent: "null" });
});

test("Heuristics compares by depth, saves that, and is accessible at any width", async ({ page }) => {
  await page.goto("#/heuristics?board=2,8,3/1,6,4/7,0,5&goal=snail&heuristic=nilsson&depths=8&boards=5");
  await audit(page);
  await expect(page.locator(".depths tbody tr")).toHaveCount(8);
  for (const [name, content] of [
    ["Save the table as CSV", /^\xef\xbb\xbfdepth,boards,heuristic,mean_expanded,branching_factor,.*\n1,4,nilsson,1/],
    ["Save expansions as SVG", /^<svg[^>]*xmlns=.*linear_conflict/s],
    ["Save branching factor as PNG", /^.PNG/],
  ]) {
    expect((await saved(page, name)).toString("latin1")).toMatch(content);
  }
  await page.getByText("What a formula can use").click();
  await expectAccessible(page);
});

test("Heuristics can be written as formulas in the method picker", async ({ page }) => {
  await page.goto("#/solve?board=1,3,4/8,6,2/7,0,5&goal=snail&cost=tile&method=astar:manhattan");
  await field(page, "Heuristic").selectOption("formula");
  await field(page, "Formula").fill("sum(cost*(dx+dy))");
  await field(page, "Formula").press("Enter");
  await button(page, "Solve").click();
  expect(await results(page)).toMatchObject([{ cost: "17", method: "astar:sum(cost*(dx+dy))" }]);
  await expect(page.getByText("Optimal: no solution costs less.")).toBeVisible();
});

test("a sound formula leads on to a full check and to a search, and its tab returns to it", async ({ page }) => {
  await page.goto("#/heuristics?board=1,2,3,4/5,6,7,8/9,10,0,11&heuristic=max(manhattan,misplaced)");
  await audit(page);
  await expect(page.locator(".verdict").first()).toContainText("the way that it is defined rules one out");
  await button(page, "Check every 3×3 state").click();
  await expect(page.locator(".audit")).toHaveAttribute("data-admissible", "true");
  await page.getByRole("link", { name: "Solve with it" }).click();
  expect(await results(page)).toMatchObject([{ method: "astar:max(manhattan,misplaced)", optimal: "true" }]);
  await page.getByRole("link", { name: "Heuristics", exact: true }).click();
  await expect(formula(page)).toHaveValue("max(manhattan,misplaced)");
});

test("an audit and a comparison by depth outlive a visit to another page and a reload", async ({ page, site }) => {
  await page.goto("#/heuristics?board=1,2,3/4,0,5&heuristic=manhattan+misplaced&depths=4&boards=2");
  const found = await audit(page);
  await expect(page.locator(".depths tbody tr")).toHaveCount(4);
  await expect(page.locator(".depths .under-way")).toHaveCount(0);
  // From here on no worker answers, so whatever is shown was kept.
  site.overrides.set("worker-loader.js", (reply) => ({ ...reply, body: "" }));
  const visit = async () => {
    for (const name of ["Solve", "Heuristics"]) await turn(page, name);
  };
  for (const leave of [visit, () => page.reload()]) {
    await leave();
    expect(await page.locator("[data-audit]").evaluate((it) => ({ ...it.dataset }))).toEqual(found);
    await expect(page.locator(".depths tbody tr")).toHaveCount(4);
  }
});

test("a comparison by depth that was stopped keeps its rows through a visit to another page", async ({ page }) => {
  // With no estimate, this would expand a billion nodes.
  await page.goto("#/heuristics?heuristic=0&depths=31&boards=1000");
  const [card, rows] = [page.locator(".depths"), page.locator(".depths tbody tr")];
  await rows.first().waitFor();
  await card.getByRole("button", { name: "Stop" }).click();
  await expect(card).toContainText("Stopped.");
  const shown = await rows.count();
  for (const name of ["Solve", "Heuristics"]) await turn(page, name);
  await expect(card).toContainText("Stopped.");
  await expect(rows).toHaveCount(shown);
});

test("a study that is running goes on after a visit to another page", async ({ page, site }) => {
  await page.goto("#/heuristics?heuristic=0&depths=31&boards=1000");
  const rows = page.locator(".depths tbody tr");
  await rows.first().waitFor();
  const shown = await rows.count();
  await comeBackWithoutWorkers(page, site, "Heuristics");
  await expect.poll(() => rows.count(), { timeout: 60_000 }).toBeGreaterThan(shown);
  await expect(page.locator(".depths").getByRole("button", { name: "Stop" })).toBeVisible();
});

test("an audited formula goes on to Compare without being typed again", async ({ page }) => {
  await page.goto("#/heuristics?board=1,2,3/4,0,5&heuristic=2*misplaced&against=manhattan");
  await button(page, "Compare it").click();
  expect((await results(page, 2)).map((run) => run.method)).toEqual(["astar:2*misplaced", "astar:manhattan"]);
});

test("the Nilsson chip keeps a board that suits it", async ({ page }) => {
  await page.goto("#/heuristics?board=2,8,3/1,6,4/7,0,5&goal=snail");
  await page.getByRole("group", { name: "Examples" }).getByRole("button", { name: "Nilsson" }).click();
  await expect(page).toHaveURL(/board=2,8,3\/1,6,4\/7,0,5&goal=snail&heuristic=nilsson/);
});

test("on a phone, See inside and a heuristic's row each bring the board into view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("#/heuristics?board=4,1,3/2,0,5&heuristic=manhattan+misplaced&show=gaschnig");
  await audit(page);
  await page.locator(".counterexample").first().getByText("See inside").click();
  await expect(hero(page)).not.toHaveAttribute("data-board", "4 1 3/2 0 5");
  await expect(hero(page)).toBeInViewport({ ratio: 1 });
  await expect(row(page, "manhattan+misplaced")).toHaveAttribute("aria-pressed", "true");
  await row(page, "pair_conflict").click();
  await expect(hero(page)).toBeInViewport({ ratio: 0.99 });
});

test("the boards are saved, filled in by other code, and judged until the next table", async ({ page }) => {
  await page.goto("#/heuristics?board=1,2,3/4,0,5");
  const card = page.locator(".own-values");
  await expect(button(page, "Save the boards")).toBeHidden();
  await card.locator("summary").click();
  const [header, ...rows] = String(await saved(page, "Save the boards")).trim().split("\n");
  expect([header, rows.length, rows[0]]).toEqual(["board,true_cost,h", 360, "1 2 3/4 5 0,0,"]);
  // Manhattan distance, with the blank counted by mistake.
  const steps = (at, home) => Math.abs(Math.floor(at / 3) - Math.floor(home / 3)) + Math.abs((at % 3) - (home % 3));
  const h = (row) => row.slice(0, 11).split(/[ /]/).reduce((sum, tile, at) => sum + steps(at, (Number(tile) + 5) % 6), 0);
  await pick(page, [header, ...rows.map((row) => row + h(row))].join("\n"), "Open the filled table");
  await expect(card).toContainText("On every state it equals manhattan_with_blank.");
  await turn(page, "Solve");
  await turn(page, "Heuristics");
  await expect(card.getByText("h is 2, but the true cost is 1.")).toBeVisible();
  await expectAccessible(page);

  await pick(page, "1 2 3/4 5 0,0\n1 2 3/4 0 5,one", "Open the filled table");
  await expect(card.getByRole("alert")).toContainText('Line 2: "one" is not a value');
  await expect(card.locator(".verdict")).toHaveCount(0);
});

test("a text seeds the comparison by depth, whose legend tells long formulas apart", async ({ page }) => {
  const long = "max(manhattan,misplaced,gaschnig,linear_conflict)";
  await page.goto(`#/heuristics?board=1,2,3/4,0,5&heuristic=${long}*1&against=${long}*2&depths=12&boards=2`);
  const means = async (seed) => {
    await field(page, "Seed").fill(seed);
    await field(page, "Seed").press("Enter");
    await page.reload();
    await expect(field(page, "Seed")).toHaveValue(seed);
    await expect(page.locator(".depths tbody tr")).toHaveCount(12);
    await expect(page.locator(".depths .under-way")).toHaveCount(0);
    return page.locator(".depths tbody").innerText();
  };
  const ofText = await means("foobar");
  expect([await means(String(0x85944171f73967e8n)) === ofText, await means("1") === ofText]).toEqual([true, false]);
  await expect(page.locator("#expansions text", { hasText: "max(" })).toHaveText([/\*1$/, /\*2$/]);
});

test("a sum of patterns that overlap is refuted, and each pattern's entry is explained on the board", async ({ page }) => {
  await page.goto("#/heuristics?board=2,1,3/4,5,6/8,7,0");
  await button(page, "Overlapping patterns").click();
  await expect(page.locator(".counterexamples")).toContainText("Tiles 3 and 4 are in both pdb(1,2,3,4) and pdb(3,4,5,6)", { timeout: 60_000 });
  await expect(page.locator(".overlay text", { hasText: "A B" })).toHaveCount(2);
  await row(page, "pdb(1,2,3,4)").click();
  await expect(page.locator(".overlay .ignored")).toHaveCount(4);
  const value = await row(page, "pdb(1,2,3,4)").getAttribute("data-estimate");
  await expect(page.locator(".inside .note")).toContainText(`It counts ${value} moves`);
  await expect(page.locator(".parts")).toContainText("more than its distance");
  // Each route has a line for every move that is counted, and two for its arrowhead.
  const routes = await page.locator(".overlay .edge").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(routes.join("").match(/L/g)).toHaveLength(Number(value) + 2 * routes.length);
  await expectAccessible(page);

  await button(page, "Disjoint patterns").click();
  await expect(page.locator(".audit")).toHaveAttribute("data-admissible", "true", { timeout: 60_000 });
  await page.getByRole("link", { name: "Solve with it" }).click();
  expect(await results(page)).toMatchObject([{ method: "astar:pdb(1,2,3,4)+pdb(5,6,7,8)", optimal: "true" }]);
});

test("one link opens the textbook's table for any methods, which is saved as LaTeX, Markdown or CSV", async ({ page }) => {
  await page.goto("#/heuristics?depths=8&boards=5&by=bfs&by=ids&by=astar:h1&by=astar:h2");
  const [card, rows] = [page.locator(".depths"), page.locator(".depths tbody tr")];
  await expect(rows).toHaveCount(8);
  await audit(page);
  await expect(card.getByRole("heading", { name: "Compare by depth" })).toBeInViewport();
  const names = ["BFS", "IDS", "A* misplaced", "A* manhattan"];
  await expect(card.locator("thead th")).toHaveText(["Nodes generated", "Effective branching factor", "Depth", "Boards", ...names, ...names]);
  const cells = await rows.last().locator("th, td").allTextContents();
  expect(String(await saved(page, "Save the table as LaTeX"))).toContain(cells.join(" & "));
  expect(String(await saved(page, "Save the table as Markdown")).replace(/ +/g, " ")).toContain(cells.join(" | "));
  expect(String(await saved(page, "Save the table as CSV"))).toContain(`,bfs,${cells[2]},5\n`);
  await expectAccessible(page);

  await field(page, "Methods").fill("ucs; greedy:pdb(1,2,3)");
  await field(page, "Methods").press("Enter");
  await expect(card.locator("thead")).toContainText("Greedy pdb(1,2,3)");
  await expect(page).toHaveURL(/by=ucs&by=greedy:pdb\(1,2,3\)/);
  await field(page, "Methods").fill("");
  await field(page, "Methods").press("Enter");
  await card.getByRole("button", { name: "The textbook's table" }).click();
  await expect(rows.last().locator("th, td")).toHaveText(cells);
});
