// Has a built site read made-up screenshots of a folder's pictures, and prints how it fared as JSON.
//
// Usage: node benches/speed/screenshots.js SITE PICTURES COUNT SEED

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../../tests/e2e/playwright.config.js";
import { serve } from "../../tests/e2e/server.js";
import { makeUpGame } from "./game.js";

const TYPES = { ".jpg": "image/jpeg", ".png": "image/png" };

/** Takes a player's steps, and gives the name of each piece as the page has placed it, by home. */
async function read(page, { shot, finished, across, frame: [left, top, right, bottom] }) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const choose = (label, data) =>
    page.getByLabel(label).setInputFiles({ name: "picture.jpg", mimeType: "image/jpeg", buffer: Buffer.from(data, "base64") });
  await choose("From a screenshot", shot);
  await button(`${across}×${across}`).click();
  const { x, y, width } = await page.locator(".framing").boundingBox();
  // From the far corner, since a drag that begins on the first frame's handle would move just that.
  await page.mouse.move(x + right * width, y + bottom * width);
  await page.mouse.down();
  await page.mouse.move(x + left * width, y + top * width);
  await page.mouse.up();
  await choose("Add the finished picture", finished);
  await page.getByRole("heading", { name: "Frame the finished picture" }).waitFor();
  await button("Read the tiles").click();
  await page.getByRole("group", { name: "Pieces" }).waitFor();
  const pieces = await page.locator(".arranging button").evaluateAll((all) => all.map((it) => it.ariaLabel));
  await button("Cancel").click();
  return pieces;
}

/** Whether a piece makes its part of the picture look right. */
function isRight({ across, homes, missing, alike }, name, home) {
  const [, row, column] = name.match(/from row (\d+), column (\d+)/) ?? [];
  if (!row) return alike[home][missing];
  const own = homes[(row - 1) * across + (column - 1)];
  return own !== missing && alike[home][own];
}

const [folder, pictures, count, seed] = process.argv.slice(2);
const files = readdirSync(pictures).filter((file) => extname(file) in TYPES).sort();
const site = await serve(folder);
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ baseURL: site.url, viewport: { width: 1400, height: 1400 } });
await page.goto("#/solve?board=1,2,3/4,5,6/7,0,8&mode=edit");

const tally = { read: 0, tiles: 0, doubtful: 0, wrong: 0, caught: 0 };
for (let index = 0; index < count; index++) {
  const file = files[index % files.length];
  const picture = { data: readFileSync(join(pictures, file), "base64"), type: TYPES[extname(file)] };
  const game = await page.evaluate(makeUpGame, { ...picture, seed: seed * count + index });
  const pieces = await read(page, game);
  const wrong = pieces.filter((name, home) => !isRight(game, name, home));
  const inDoubt = (names) => names.filter((name) => name.endsWith("in doubt")).length;
  if (wrong.length) console.error(`  ${file}, screenshot ${index}: ${wrong.length} wrong, ${inDoubt(wrong)} of them in doubt`);
  tally.read += wrong.length === 0;
  tally.tiles += pieces.length;
  tally.doubtful += inDoubt(pieces);
  tally.wrong += wrong.length;
  tally.caught += inDoubt(wrong);
}
console.log(JSON.stringify(tally));
await browser.close();
site.close();
