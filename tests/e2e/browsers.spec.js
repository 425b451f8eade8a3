// The ways of other browsers and devices, played in this one.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { LINKS, SITE, expect, field, hero, test } from "./site.js";

/** The text of the style sheet whose name begins so. */
const sheet = (prefix) => readFileSync(join(SITE, readdirSync(SITE).find((name) => name.startsWith(prefix) && name.endsWith(".css"))), "utf8");

test("the style sheets need neither light-dark() nor nesting, and still have both schemes", async ({ page }) => {
  expect(sheet("slidelab") + sheet("reading")).not.toMatch(/light-dark\(|&/);
  await page.goto(LINKS.easy);
  for (const [colorScheme, tray] of [["light", "rgb(21, 48, 43)"], ["dark", "rgb(7, 11, 10)"]]) {
    await page.emulateMedia({ colorScheme });
    await expect(hero(page).locator(".tray")).toHaveCSS("background-color", tray);
  }
});

test("content with alternative text, which older browsers drop, follows a plain fallback", () => {
  const uses = [...sheet("slidelab").matchAll(/(content: "[^"]*";\s*)?content: "[^"]*" \/ /g)];
  expect(uses.map(([, fallback]) => fallback !== undefined)).toEqual([true, true]);
});

test("with Safari's allowance of changes to the history, the last address of a drag is written", async ({ page }) => {
  await page.addInitScript(() => {
    let changes = 0;
    for (const name of ["pushState", "replaceState"]) {
      const change = history[name].bind(history);
      history[name] = (...given) => {
        if (++changes > 100) throw new DOMException("more than 100 times per 10 seconds", "SecurityError");
        change(...given);
      };
    }
  });
  await page.goto("#/trace?board=2,8,1/0,4,3/7,6,5&goal=snail&method=bfs");
  await expect.poll(async () => Number(await field(page, "Position").getAttribute("max"))).toBeGreaterThan(150);
  await field(page, "Position").evaluate(async (slider) => {
    for (let step = 1; step <= 150; step++) {
      slider.value = step;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(page).toHaveURL(/step=150/);
});

test.describe("on a phone that says it can hover", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; SM-S918B) SamsungBrowser/25.0 Mobile" });

  test("the memory budget is a phone's", async ({ page }) => {
    await page.goto("");
    await page.getByText("Limits and conventions").click();
    await expect(field(page, "Memory limit (MiB)")).toHaveAttribute("placeholder", "256");
  });
});
