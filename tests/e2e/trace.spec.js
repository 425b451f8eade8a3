// The Trace page: stepping, its link, its exports, and its judging of counts and traces.

import { button, comeBackWithoutWorkers, expect, field, hero, results, saved, test, turn } from "./site.js";

const LECTURE = "#/trace?board=2,8,3/1,6,4/7,0,5&goal=snail&method=astar:misplaced";
const HARD = "#/trace?board=5,6,7/4,0,8/3,2,1&goal=snail&cost=tile&method=astar:manhattan";
const PHONE = { width: 390, height: 664 };

/** Waits until the first pane shows a step. */
const at = (page, step) => expect(page.locator(".pane").first()).toHaveAttribute("data-step", String(step), { timeout: 60_000 });

const pops = (page) => page.getByLabel("The boards, in the order");
const count = (page) => field(page, "My program's count");

/** Picks one of the quiz's choices, which are listed newest first, and answers with its numbers. */
async function answer(page, choice, g, h) {
  await page.locator("[data-list=Choices] button").nth(choice).click();
  await page.locator("[name=g]").fill(String(g));
  await page.locator("[name=h]").fill(String(h));
  await button(page, "Answer").click();
}

/** Where an element of the tree is. Each new picture replaces it, so it is found and measured at once. */
const rectangle = (page, selector) => page.evaluate((it) => document.querySelector(it).getBoundingClientRect().toJSON(), selector);

test("Trace steps forward and back, plays, and keeps the step in its link", async ({ page }) => {
  await page.goto(`${LECTURE}&step=3`);
  await at(page, 3);
  await expect(page.locator(".story")).toContainText("ties=low-h");
  const before = await page.locator(".story, .side").allInnerTexts();
  await button(page, "Step forward").click();
  await at(page, 4);
  await expect(page).toHaveURL(/step=4$/);
  await button(page, "Step back").click();
  await at(page, 3);
  expect(await page.locator(".story, .side").allInnerTexts()).toEqual(before);
  await field(page, "Speed").selectOption("10");
  await button(page, "Play").click();
  await at(page, 6);
  await expect(page.locator(".node.solution")).toHaveCount(6);
  await expect(page.locator("[data-counter=expanded]")).toHaveText("5");
  await page.goto(`${LECTURE}&ties=oldest&step=end`);
  await expect(page.locator("[data-counter=expanded]")).toHaveText("6");
});

test("Trace opens a node's record, folds its subtree, and pans", async ({ page }) => {
  await page.goto(`${LECTURE}&step=end`);
  await page.locator('[data-node="1"] .frame').click({ force: true });
  await expect(page.locator(".record")).toContainText(/True distance\s*4/);
  await button(page, "Fold").click();
  await expect(page.locator(".node")).toHaveCount(4);
  const root = () => rectangle(page, '[data-node="0"]');
  const { x } = await root();
  await page.locator(".viewport").press("ArrowLeft");
  await expect.poll(async () => Math.abs((await root()).x - x - 80)).toBeLessThan(3);
  await expect(button(page, "Follow")).toHaveAttribute("aria-pressed", "false");
});

test("a link keeps the folds and the fit, and another board drops the folds", async ({ page }) => {
  await page.goto(`${LECTURE}&step=end`);
  await page.locator('[data-node="1"] .frame').click({ force: true });
  for (const name of ["Fold", "Fit"]) await button(page, name).click();
  await expect(page).toHaveURL(/&fold=D&fit=1$/);
  await button(page, "Close").click();
  await expect(page.locator(".viewport")).toBeFocused();
  await page.reload();
  await expect(page.locator(".node")).toHaveCount(4);
  await expect(button(page, "Fit")).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("textbox", { name: "Board", exact: true }).fill("1 2 3/8 4 0/7 6 5");
  await expect(page).toHaveURL(/7,6,5&[^#]*step=end&fit=1$/);
});

test("on a phone, the quiz's fields come into view once a node is picked", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${LECTURE}&step=1&quiz=1&fold=`);
  await expect(page.locator(".story")).toContainText("Press the node that is popped next.");
  await page.locator('[data-node="1"] .frame').click({ force: true });
  await expect(button(page, "Answer")).toBeInViewport({ ratio: 1 });
});

test("on a phone, two trees share a screen with the step buttons, which stay at hand", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${LECTURE}&method=bfs&step=2`);
  await expect(page.locator('.pane[data-step="2"]')).toHaveCount(2);
  await page.locator(".viewport").last().evaluate((tree) => tree.scrollIntoView({ block: "end" }));
  const [first, second] = await page.locator(".viewport").all();
  for (const part of [first, second, button(page, "Step forward")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  const stepper = await rectangle(page, ".stepper");
  expect(stepper.bottom).toBeLessThanOrEqual((await first.boundingBox()).y);
  await page.locator(".pseudocode").last().scrollIntoViewIfNeeded();
  await expect(button(page, "Step forward")).toBeInViewport({ ratio: 1 });
});

test("Trace exports the tree and the steps", async ({ page }) => {
  await page.goto(`${LECTURE}&step=2`);
  await at(page, 2);
  for (const [name, mark, marks] of [["SVG", /data-node/g, 7], ["DOT", / -> /g, 6], ["TikZ", /^\\board/gm, 7], ["CSV", /\n/g, 7], ["JSON", /"step"/g, 6]]) {
    expect(String(await saved(page, name)).match(mark), name).toHaveLength(marks);
  }
  expect(String((await saved(page, "PNG")).subarray(1, 4))).toBe("PNG");
});

test("Trace saves slides up to the present step, or the first ones from step 0, and states its limit", async ({ page }) => {
  const names = (zip) => [...new Set(zip.toString("latin1").match(/step-\d+\.(svg|png)/g))];
  await page.goto(`${LECTURE}&step=2`);
  await at(page, 2);
  expect(String(await saved(page, "Beamer")).match(/Step \d+/g)).toEqual(["Step 0", "Step 1", "Step 2"]);
  const pictures = await saved(page, "PNG frames");
  expect(names(pictures)).toEqual(["step-000.png", "step-001.png", "step-002.png"]);
  expect(pictures.toString("latin1").match(/\x89PNG/g)).toHaveLength(3);

  await page.goto("#/trace?board=867254301&method=ids");
  await at(page, 0);
  await expect(page.locator(".tree h2")).toContainText("IDS");
  await expect.poll(async () => names(await saved(page, "SVG frames")).length).toBe(21);
  await page.goto("#/trace?board=867254301&method=ids&step=101");
  await at(page, 101);
  await button(page, "Beamer").click();
  await expect(page.locator(".story .notice")).toContainText("at most 100 steps");
});

test("two panes of one family save under different names", async ({ page }) => {
  await page.goto(`${LECTURE}&method=astar:manhattan&step=2`);
  await expect(page.locator('.pane[data-step="2"]')).toHaveCount(2);
  const names = [];
  for (const save of await button(page, "SVG").all()) {
    const [download] = await Promise.all([page.waitForEvent("download"), save.click()]);
    names.push(download.suggestedFilename());
  }
  expect(names).toEqual(["trace-1-astar-misplaced.svg", "trace-2-astar-manhattan.svg"]);
});

test("Trace explains a count, and finds the first wrong step of a trace", async ({ page }) => {
  await page.goto(LECTURE);
  await pops(page).fill("2 8 3/1 6 4/7 0 5\n2 8 3/1 6 4/0 7 5");
  await button(page, "Check the order").click();
  await expect(page.locator(".checks .notice")).toContainText("Step 2 is wrong");
  await count(page).fill("6");
  await page.keyboard.press("Enter");
  await expect(page.locator(".match").first()).toContainText("all 1,440");
  const adopt = page.locator(".match", { hasText: "expanded is 6 with ties=oldest" }).getByRole("button");
  await adopt.click();
  await expect(page).toHaveURL(/ties=oldest/);
  await expect(page.locator(".whole [data-status]")).toHaveAttribute("data-expanded", "6");
  await expect(pops(page)).toHaveValue(/0 7 5$/);
  await expect(count(page)).toHaveValue("6");
  await expect(page.locator(".match").first()).toContainText("all 1,440");
  await expect(adopt).toBeFocused();
});

test("a verdict and a count's matches go when their text or their method is changed", async ({ page }) => {
  await page.goto(LECTURE);
  const findings = page.locator(".checks .notice, .match:first-child");
  const check = async () => {
    await pops(page).fill("2 8 3/1 6 4/7 0 5");
    await count(page).fill("6");
    for (const name of ["Check the order", "Check the count"]) await button(page, name).press("Enter");
    await expect(findings).toHaveCount(2);
  };
  await check();
  for (const text of [pops(page), count(page)]) await text.pressSequentially("x");
  await expect(findings).toHaveCount(0);
  await button(page, "Check the count").click();
  await expect(findings).toHaveText("Use a whole number, such as 7.");
  await check();
  await field(page, "Method").selectOption("bfs");
  await expect(findings).toHaveCount(0);
  await expect(count(page)).toHaveValue("6");
});

test("each pane keeps its own trace, count and verdict through a visit to another page and a reload", async ({ page }) => {
  await page.goto(`${LECTURE}&method=bfs`);
  const [legal, wrong] = ["2 8 3/1 6 4/7 0 5", "2 8 3/1 6 4/0 7 5"];
  await pops(page).first().fill(wrong);
  await pops(page).last().fill(legal);
  await count(page).last().fill("12");
  for (const check of await button(page, "Check the order").all()) await check.press("Enter");
  const visit = async () => {
    await turn(page, "Solve");
    await expect(pops(page)).toHaveCount(0);
    await turn(page, "Trace");
  };
  for (const leave of [() => {}, visit, () => page.reload()]) {
    await leave();
    await expect(page.locator(".checks .notice")).toHaveText([/Step 1 is wrong/, /is legal/]);
    await expect(pops(page).first()).toHaveValue(wrong);
    await expect(pops(page).last()).toHaveValue(legal);
    await expect(count(page).last()).toHaveValue("12");
  }
});

test("a count that is being explained goes on after a visit to another page", async ({ page, site }) => {
  await page.goto("#/trace?board=8,6,7/2,5,4/3,0,1&method=astar:misplaced");
  await count(page).fill("143000");
  await button(page, "Check the count").click();
  const summary = page.locator(".match").first();
  await expect(button(summary, "Stop")).toBeVisible();
  await comeBackWithoutWorkers(page, site, "Trace");
  await expect(summary).not.toHaveText(await summary.textContent(), { timeout: 60_000 });
});

test("duplicates=late is offered, and explains a count and a trace", async ({ page }) => {
  const bfs = "#/trace?board=2,8,3/1,6,4/7,0,5&goal=snail&method=bfs";
  await page.goto(`${bfs}&parent=keep`);
  await page.getByText("Limits and conventions").click();
  await field(page, "Duplicates").selectOption("late");
  await expect(page.locator(".whole [data-status]")).toHaveAttribute("data-popped", "54");
  await pops(page).fill(String(await saved(page, "JSON")));
  await button(page, "Restore the defaults").click();
  await button(page, "Check the order").click();
  await expect(page.locator(".checks .notice")).toContainText("legal with duplicates=late and parent=keep");
  await count(page).fill("54");
  await button(page, "Check the count").click();
  await expect(page.getByText("popped is 54 with parent=keep, duplicates=late")).toBeVisible();
});

test("a count on an unsolvable board is compared with a full search", async ({ page }) => {
  await page.goto("#/trace?board=2,1,3/4,5,6/7,8,0&method=bfs");
  await count(page).fill("181,440");
  await button(page, "Check the count").click();
  await expect(page.locator(".match")).toContainText("181,440 is right");
});

test("on a phone, the quiz moves on only for the right node and numbers, and each mark is in view", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${LECTURE}&step=1&quiz=1`);
  const mark = page.locator(".pane .notice");
  for (const [choice, h, words] of [[0, 5, "Not that node"], [-1, 4, "not its h"], [-1, 3, "Right:"]]) {
    await at(page, 1);
    await answer(page, choice, 1, h);
    await expect(mark).toContainText(words);
    await expect(mark).toBeInViewport({ ratio: 1 });
  }
  await at(page, 2);
  await expect(mark).toBeInViewport({ ratio: 1 });
});

test("a mark goes when another node is picked or another number typed", async ({ page }) => {
  await page.goto(`${LECTURE}&step=1&quiz=1`);
  for (const change of [() => page.locator("[data-list=Choices] button").last().click(), () => page.locator("[name=g]").fill("2")]) {
    await answer(page, 0, 1, 5);
    await expect(page.getByText("Not that node")).toBeVisible();
    await change();
    await expect(page.getByText("Not that node")).toHaveCount(0);
  }
});

test("from the last step the quiz begins at the first, and it ends with a score and a restart", async ({ page }) => {
  await page.goto("#/trace?board=1,2/0,3&method=astar:manhattan&step=end");
  await at(page, 2);
  await button(page, "Quiz me").click();
  await at(page, 0);
  await answer(page, 0, 0, 1);
  await at(page, 1);
  await answer(page, 0, 9, 9);
  await expect(page.locator(".quiz .notice.warning")).toBeVisible();
  await answer(page, 0, 1, 0);
  const quiz = page.locator(".quiz");
  await expect(quiz).toContainText(/The quiz is over.*1 of 2 right at the first try/);
  for (const name of ["Solve", "Trace"]) await turn(page, name);
  await expect(quiz).toContainText("1 of 2 right");
  await button(page, "Start again").click();
  await expect(quiz).toContainText("Which node is popped next?");
  await expect(quiz).not.toContainText("first try");
});

test("from the first page Trace opens on the textbook's tree, and the user's board waits", async ({ page }) => {
  await page.goto("");
  const own = await hero(page).getAttribute("data-board");
  await turn(page, "Trace");
  await expect(page).toHaveURL(/board=2,8,3\/1,6,4\/7,0,5/);
  await expect(page.getByRole("link", { name: "Trace my board" })).toHaveAttribute("href", `#/trace?board=${own.replaceAll(" ", ",")}`);
  await page.getByRole("link", { name: "BFS against A*" }).click();
  await expect(page.locator(".pane")).toHaveCount(2);
  await page.reload();
  await turn(page, "Solve");
  await expect(hero(page)).toHaveAttribute("data-board", own);
});

test("Trace draws only what is in view of a big search, and gives its range", async ({ page }) => {
  await page.goto(`${HARD}&step=end`);
  await at(page, 100_000);
  await expect(page.locator(".range")).toContainText("170,096 to 172,443", { timeout: 60_000 });
  await button(page, "Step back").click();
  await at(page, 99_999);
  await expect(page.locator(".node.current")).toBeInViewport();
  expect(await page.locator(".node").count()).toBeLessThan(200);
});

test("Trace stops an endless search, whose conventions carry a warning", async ({ page }) => {
  await page.goto("#/trace?board=6,13,7,10/8,9,11,0/15,2,12,5/14,3,1,4&method=ids&step=9");
  await at(page, 9);
  await button(page, "Stop").click();
  expect((await results(page))[0].status).toBe("stopped");
  await page.goto(`${LECTURE}&cost=tile&goal-test=generated`);
  await expect(page.locator(".setup")).toContainText("gives up optimality");
});

test("Trace zooms by Ctrl and the wheel, and by a pinch, about the point that is held", async ({ page }) => {
  await page.goto(`${LECTURE}&step=2`);
  await at(page, 2);
  const place = () => rectangle(page, '[data-node="0"] .frame');
  const before = await place();
  const [x, y] = [before.x + before.width / 2, before.y + before.height / 2];
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 120);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await place()).width / before.width).toBeCloseTo(0.79, 1);
  const wheeled = await place();
  expect(Math.abs(wheeled.x + wheeled.width / 2 - x)).toBeLessThan(4);

  const screen = await page.context().newCDPSession(page);
  const fingers = (apart) => [{ id: 0, x, y }, { id: 1, x: x + apart, y }];
  for (const [type, touchPoints] of [["touchStart", fingers(160)], ["touchMove", fingers(120)], ["touchMove", fingers(80)], ["touchEnd", []]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(async () => (await place()).width / wheeled.width).toBeCloseTo(0.5, 1);
  await expect(page.locator(".record")).toHaveCount(0);
});
