// The page against the reference data in $SLIDELAB_SHARED, or else ../shared.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, field, results, test } from "../site.js";

const SHARED = process.env.SLIDELAB_SHARED ?? "../shared";

/** The rows of a table, each as an object keyed by the header. */
function table(name) {
  const lines = readFileSync(join(SHARED, "data", name), "utf8").split("\n").filter(Boolean);
  const [header, ...rows] = lines.map((line) => line.split("\t"));
  expect(rows.length).toBeGreaterThan(0);
  return rows.map((row) => Object.fromEntries(header.map((key, column) => [key, row[column] ?? ""])));
}

/** Solves a board in the page that is open, and gives the result. */
async function solve(page, { board, goal }, cost, method) {
  // Coming from Compare, no earlier result can be mistaken for this one.
  await page.goto("#/compare");
  await results(page, 0);
  await page.goto(`#/solve?board=${board.replaceAll(" ", ",")}&goal=${goal}&cost=${cost}&method=${method}`);
  return (await results(page))[0];
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("every row of counts.tsv is exact", async ({ page }) => {
  for (const row of table("counts.tsv")) {
    const { length, cost, popped, expanded, generated, max_frontier: maxFrontier, moves } = row;
    const expected = { length, cost, popped, expanded, generated, maxFrontier, ...(moves && { moves }) };
    expect(await solve(page, row, row.cost_model, row.method), `${row.case}, ${row.method}`).toMatchObject(expected);
  }
});

test("every value of traps.tsv is exact", async ({ page }) => {
  for (const row of table("traps.tsv")) {
    const shortest = await solve(page, row, "unit", "auto");
    for (const heuristic of ["misplaced", "manhattan", "linear_conflict"]) {
      await expect(page.locator(`[data-heuristic="${heuristic}"] dd`), row.case).toHaveText(row[heuristic]);
    }
    const [, inversions, blankRow] = row.case.match(/^(\d+) inversions, blank on row (\d)/) ?? [];
    const working = await page.locator(".solvability").evaluate((element) => ({ ...element.dataset }));
    expect(working, row.case).toMatchObject({ solvable: String(row.solvable === "yes"), ...(inversions && { inversions, blankRow }) });
    if (row.solvable === "yes") {
      expect(shortest, row.case).toMatchObject({ length: row.fewest_moves, optimal: "true" });
      expect(await solve(page, row, "tile", "auto"), row.case).toMatchObject({ cost: row.least_tile_cost, optimal: "true" });
    } else {
      expect(shortest.status, row.case).toBe("unsolvable");
    }
  }
});

test("A* with Manhattan distance solves the 62-inversion board within 2 GiB", async ({ page }) => {
  const row = table("traps.tsv").find((row) => row.case.startsWith("62 inversions"));
  expect(await solve(page, row, "unit", "astar:manhattan&memory-limit=2048")).toMatchObject({ length: row.fewest_moves });
});

test("a real file of the 15-puzzle exercise runs under its preset", async ({ page }) => {
  await page.goto("#/compare?preset=astar-15");
  await field(page, "Open a file").setInputFiles(join(SHARED, "inputs", "buet-lines.txt"));
  await page.getByRole("button", { name: /^Run( the rest)?$/ }).click();
  const runs = await results(page, 8);
  expect(runs.map((run) => run.status)).toEqual([...Array(6).fill("solved"), "unsolvable", "unsolvable"]);
  expect(runs[4].cost).toBe(runs[5].cost);
});
