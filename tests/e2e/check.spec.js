// The Check page: a program's output, or a class's, is marked on the device.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { button, expect, field, saved, test, turn } from "./site.js";

const RIGHT = "A* (Manhattan)\n1 2 3\n4 5 6\n0 7 8\n\n1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0\nSolved in 2 moves\n";
const MISCOUNTED = RIGHT.replace("2 moves", "7 moves");
const BUG = await readFile("src/web/state/marking/examples/bug.txt", "utf8");

const box = (page) => field(page, "What your program printed");
const verdict = (page) => page.getByRole("region", { name: "Verdict" });
const isMarked = (page, word) => expect(verdict(page)).toHaveAttribute("data-verdict", word);
const rows = (page) => page.locator(".class tbody tr");
const file = (name, contents) => ({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

/** Pastes a text from the clipboard, wherever the focus is. */
async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Writes files below a new folder, and gives its path. */
async function folder(files) {
  const root = test.info().outputPath("lab");
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(`${root}/${path}`), { recursive: true });
    await writeFile(`${root}/${path}`, contents);
  }
  return root;
}

/** The cells of a 35-puzzle that a long walk has shuffled, and of the blank's way back. */
function farAnswer() {
  const tiles = Array.from({ length: 36 }, (_, cell) => (cell + 1) % 36);
  let [blank, moves, seed] = [35, "", 1];
  while (moves.length < 2000) {
    seed = (seed * 16807) % 2147483647;
    const [step, back] = [[-6, "D"], [6, "U"], [-1, "R"], [1, "L"]][seed % 4];
    const next = blank + step;
    if (!(next in tiles) || Math.abs((next % 6) - (blank % 6)) > 1) continue;
    [tiles[blank], tiles[next], blank, moves] = [tiles[next], 0, next, back + moves];
  }
  return `${tiles.join(" ")},${moves}`;
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const place of ["the page", "the box"]) {
    test(`one tap and one paste on ${place} bring the verdict into view`, async ({ page }) => {
      await page.goto("");
      await page.getByRole("link", { name: "Check", exact: true }).tap();
      await expect(box(page)).toBeInViewport();
      if (place === "the box") await box(page).focus();
      await paste(page, BUG);
      await isMarked(page, "wrong");
      await expect(verdict(page).getByRole("heading", { name: "Wrong" })).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".finding p").first()).toBeInViewport({ ratio: 1 });
      await expect(page).toHaveURL(/#\/check$/);
    });
  }
});

test("the tabs leave the masthead one row at every width", async ({ page }) => {
  await page.goto("#/check");
  for (const width of [360, 384, 390, 480, 640, 736, 800, 840, 1024, 1232]) {
    await page.setViewportSize({ width, height: 800 });
    expect((await page.locator(".masthead").boundingBox()).height, `at ${width}`).toBeLessThan(72);
  }
});

test("a bug is drawn, named and shown in the text, and its start leads on", async ({ page }) => {
  await page.goto("#/check");
  await button(page, "A hidden bug").click();
  await expect(page.locator(".finding .board").first()).toHaveAttribute("data-board", "4 1 3/7 2 5/0 8 6");
  await expect(page.locator(".causes code").first()).toHaveText("blank-in-heuristic");
  await expect(page.locator(".probe .board")).toBeVisible();
  await expect(page.locator('.lines mark[data-kind="board"]').first()).toHaveText("4 1 3");
  await expect(page.locator(".lines .faulty").first()).toBeVisible();
  await page.getByRole("link", { name: "Solve this board" }).click();
  await expect(page.locator("[data-status]")).toHaveAttribute("data-cost", "6");
  await page.goBack();
  await page.getByRole("link", { name: "Trace a correct search" }).click();
  await expect(page).toHaveURL(/#\/trace\?board=4,1,3\/7,2,5\/0,8,6&method=astar:manhattan$/);
});

test("a verdict follows its text and its settings, which alone are in the link", async ({ page }) => {
  await page.goto("#/check");
  await box(page).fill(RIGHT);
  await isMarked(page, "right");
  await field(page, "Goal").selectOption("Blank first");
  await isMarked(page, "wrong");
  await field(page, "Goal").selectOption("Blank last");
  await isMarked(page, "right");
  await expect(page).toHaveURL(/#\/check\?goal=last$/);
  await box(page).fill(MISCOUNTED);
  await isMarked(page, "wrong");
  await button(page, "Clear").click();
  await expect(verdict(page)).toHaveCount(0);
});

test("a start that the program doesn't print can be given", async ({ page }) => {
  await page.goto("#/check?goal=last&method=bfs");
  await box(page).fill("Path: ['Right', 'Right']\n");
  await isMarked(page, "unclear");
  await field(page, "Start").fill("123456078");
  await page.keyboard.press("Enter");
  await isMarked(page, "right");
});

test("the text outlives another tab and a reload, stays text, and is in no request", async ({ page }) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request));
  const text = `<img src="nobody-sees-this">\n${RIGHT}`;
  await page.goto("#/check");
  await box(page).fill(text);
  await expect(page.locator(".lines samp").first()).toHaveText('<img src="nobody-sees-this">');
  await turn(page, "Solve");
  await page.reload();
  await turn(page, "Check");
  await expect(box(page)).toHaveValue(text);
  await isMarked(page, "right");
  const isFetchOfFile = (request) => request.method() === "GET" && /\/[\w-]*(\.\w+)?(\?build=\w+)?$/.test(request.url());
  expect(requests.filter((it) => !isFetchOfFile(it) || it.url().includes("nobody")).map((it) => it.url())).toEqual([]);
});

test("a class's files make a table and a CSV, and one that is no text spoils only its row", async ({ page }) => {
  await page.goto("#/check");
  await field(page, "Open files").setInputFiles([file("cy.pdf", "%PDF-1.7\n\0"), file("=ada.txt", RIGHT), file("ben.txt", BUG)]);
  await expect(rows(page)).toHaveText([/^=adaRight/, /^benWrong.*Line/, /^cyUnclear.*not plain text/]);
  const csv = (await saved(page, "Save CSV")).toString().split("\n");
  expect(csv.map((line) => line.split(",").slice(0, 2).join())).toEqual(["\ufeffstudent,verdict", "'=ada,right", "ben,wrong", "cy,unclear", ""]);
  await button(page, "ben").click();
  await expect(verdict(page)).toBeFocused();
  await expect(page.getByRole("group", { name: "ben.txt" })).toContainText("Expanding");
});

test("a file that can't be opened has a row, and the files outlive a reload", async ({ page }) => {
  await page.goto("#/check");
  await page.evaluate(() => {
    const { slice } = File.prototype;
    File.prototype.slice = function (...range) {
      return this.name === "ben.txt" ? { arrayBuffer: () => Promise.reject(new Error("gone")) } : slice.apply(this, range);
    };
  });
  await field(page, "Open files").setInputFiles([file("ada.txt", RIGHT), file("ben.txt", RIGHT)]);
  for (const leave of [() => {}, () => page.reload()]) {
    await leave();
    await expect(rows(page)).toHaveText([/^adaRight/, /^benUnclear.*could not open it/]);
  }
});

for (const way of ["picked", "dropped"]) {
  test(`a folder that is ${way} has a row for each student`, async ({ page }) => {
    const root = await folder({ "ada/1.txt": RIGHT, "ada/2.txt": MISCOUNTED, "ben.txt": RIGHT, ".DS_Store": "\0" });
    await page.goto("#/check");
    await expect(box(page)).toBeVisible();
    if (way === "picked") {
      await field(page, "Open a folder").setInputFiles(root);
    } else {
      const browser = await page.context().newCDPSession(page);
      const drag = { x: 700, y: 200, data: { items: [], files: [root], dragOperationsMask: 1 } };
      for (const type of ["dragEnter", "dragOver", "drop"]) await browser.send("Input.dispatchDragEvent", { type, ...drag });
    }
    await expect(rows(page)).toHaveText([/^adaWrong1 of 2/, /^benRight1 of 1/]);
  });
}

test("a large class can be stopped, left and taken up again", async ({ page }) => {
  // The least cost of the last board is not found within the limit, so the marking can't end by itself.
  const slow = farAnswer();
  const answers = Array.from({ length: 60 }, (_, index) => `s${index},1 2 3/4 5 6/0 7 8,RR`);
  await page.goto("#/check?goal=last&method=astar:manhattan&time-limit=50");
  await field(page, "Open files").setInputFiles(file("class.csv", ["student,board,moves", ...answers, `slow,${slow}`].join("\n")));
  await expect(page.getByText("60 of 61 marked")).toBeVisible();
  await button(page, "Stop").click();
  await turn(page, "Compare");
  await turn(page, "Check");
  await expect(page.locator(".tally")).toHaveText("60 students: 60 right");
  await button(page, "Last page").click();
  await expect(rows(page)).toHaveCount(10);
  await button(page, "Go on").click();
  await expect(button(page, "Stop")).toBeVisible();
  await expect(page.getByText("60 of 61 marked")).toBeVisible();
});

test("the boards that find bugs are those of the chosen goal and costs", async ({ page }) => {
  await page.goto("#/check?goal=snail&cost=tile");
  await button(page, "Find the boards").click();
  // The search outlasts a look at another page.
  for (const name of ["Compare", "Check"]) await page.getByRole("link", { name, exact: true }).click();
  await expect(page.locator(".cases")).toContainText("ignores-tile-costs", { timeout: 120_000 });
  const answer = page.locator(".cases a").first();
  const [, cost] = (await answer.textContent()).match(/cost (\d+)/);
  await answer.click();
  await expect(page.locator("[data-status]")).toHaveAttribute("data-cost", cost);
  await page.goBack();
  await expect(answer).toBeVisible();
  await field(page, "Cost").selectOption("1 a move");
  await expect(answer).toHaveCount(0);
});
