// From a screenshot to the first move, on a phone.

import { advice, button, expect, expectAccessible, field, middle, results, shows, test } from "./site.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

/** In a screenshot of 600 by 900 pixels, the grid's left, top and side. */
const GRID = [60, 200, 480];

/** JPEG files of a picture, and of a game that shows it as a board. The blank belongs in the cell `missing`. */
async function pictures(page, board, missing) {
  const draw = ([tiles, missing, [left, top, side]]) => {
    const canvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });
    const [picture, shot, across] = [canvas(300, 300), canvas(600, 900), Math.sqrt(tiles.length)];
    const [art, game] = [picture, shot].map((it) => it.getContext("2d"));
    for (let ring = 16; ring > 0; ring--) {
      art.fillStyle = `hsl(${ring * 47} 70% ${35 + (ring % 3) * 18}%)`;
      art.beginPath();
      art.arc(70 + 4 * ring, 110, 19 * ring, 0, 7);
      art.fill();
    }
    game.fillStyle = "#223";
    game.fillRect(0, 0, 600, 900);
    tiles.forEach((tile, cell) => {
      const [home, piece, pitch] = [tile <= missing ? tile - 1 : tile, 300 / across, side / across];
      const from = [(home % across) * piece, Math.floor(home / across) * piece, piece, piece];
      const to = [left + (cell % across) * pitch + 3, top + Math.floor(cell / across) * pitch + 3, pitch - 6, pitch - 6];
      if (tile) game.drawImage(picture, ...from, ...to);
    });
    return [shot, picture].map((it) => it.toDataURL("image/jpeg", 0.6).split(",")[1]);
  };
  const files = await page.evaluate(draw, [board.split(/[ /]/).map(Number), missing, GRID]);
  return files.map((data) => ({ name: "picture.jpg", mimeType: "image/jpeg", buffer: Buffer.from(data, "base64") }));
}

/** Taps a button that picks a file, and picks it. */
async function choose(page, label, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("label", { hasText: label }).tap()]);
  await chooser.setFiles(file);
}

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** Opens a screenshot of a 3x3 board, and frames it a little off. */
async function frame(page, shot) {
  await button(page, "Enter yours").tap();
  await choose(page, "From a screenshot", shot);
  const { x, y, width } = await page.locator(".framing").boundingBox();
  const at = (across, down) => ({ x: x + (across * width) / 600, y: y + (down * width) / 600 });
  const [left, top, side] = GRID;
  await drag(page, at(left - 4, top + 5), at(left + side + 3, top + side + 4));
  await button(page, "3×3").tap();
}

test("a screenshot and its finished picture lead to the first move", async ({ page }) => {
  await page.goto("");
  const board = "8 6 7/2 5 4/3 0 1";
  const [shot, finished] = await pictures(page, board, 8);
  await frame(page, shot);
  await expectAccessible(page);
  await choose(page, "Add the finished picture", finished);
  await expect(page.getByRole("heading", { name: "Frame the finished picture" })).toBeFocused();
  await button(page, "Read the tiles").tap();
  await expect(page.getByText("Every piece matched well.")).toBeVisible();
  await page.setViewportSize({ width: 1440, height: 900 });
  expect((await page.getByRole("group", { name: "Pieces" }).boundingBox()).width).toBeGreaterThan(400);
  await expectAccessible(page);
  await button(page, "Solve").tap();
  await expect(advice(page)).toContainText("Move 1 of 31");
  await shows(page, board);
  await expect(page.locator(".stage.pictured")).toBeVisible();

  await button(page, "Numbers on the picture").tap();
  await expect(page.locator(".tile span").first()).toBeHidden();
  await button(page, "I'm lost").tap();
  await expect(page.locator(".pictured .keypad .piece")).toHaveCount(8);
});

test("with no finished picture, dragging the pieces into one gives the board and its goal", async ({ page }) => {
  await page.goto("");
  const [shot] = await pictures(page, "1 2 0/4 5 3/6 7 8", 4);
  await frame(page, shot);
  await button(page, "I have none").tap();
  const pieces = page.getByRole("group", { name: "Pieces" }).getByRole("button");
  await expect(pieces.nth(2)).toHaveAccessibleName(/^The gap/);
  await drag(page, await middle(pieces.nth(5)), await middle(pieces.nth(2)));
  for (const home of [0, 1]) await pieces.nth(home).tap();
  await expect(button(page, "Solve")).toBeDisabled();
  for (const home of [0, 1, 4, 5]) await pieces.nth(home).tap();
  await button(page, "Solve").tap();
  expect(await results(page)).toMatchObject([{ start: "1 2 0/4 5 3/6 7 8", moves: "UR" }]);
  await expect(page).toHaveURL(/goal=1,2,3\/4,0,5\/6,7,8/);
});

test("a file that is no picture is refused, and the missing piece can be any cell", async ({ page }) => {
  await page.goto("#/solve?board=1,2,3/4,5,6/7,0,8&mode=edit");
  await choose(page, "From a screenshot", { name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("notes") });
  await expect(page.getByText("notes.jpg is not a picture")).toBeVisible();
  await field(page, "The missing piece belongs at").selectOption({ label: "Row 1, column 3" });
  await expect(page).toHaveURL(/goal=1,2,0\/3,4,5\/6,7,8/);
});
