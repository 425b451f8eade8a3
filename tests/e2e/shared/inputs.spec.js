// Every file of $SLIDELAB_SHARED/inputs, or else ../shared/inputs, given to the page in each way.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, field, test } from "../site.js";

const input = (name) => readFileSync(join(process.env.SLIDELAB_SHARED ?? "../shared", "inputs", name));
const ROWS = String(input("expected.tsv")).trim().split("\n").slice(1).map((line) => line.split("\t"));

/** Sends the page an event that carries a file or a text. */
function send({ type, name, bytes }) {
  const data = new DataTransfer();
  if (type === "drop") data.items.add(new File([new Uint8Array(bytes)], name));
  else data.setData("text/plain", new TextDecoder().decode(new Uint8Array(bytes)));
  const options = { bubbles: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
}

for (const way of ["pick", "drop", "paste"]) {
  test(`all of expected.tsv holds by ${way}`, async ({ page }) => {
    expect(ROWS.length).toBeGreaterThan(30);
    for (const [name, flags, outcome, goal, count, first, last, unsolvable] of ROWS) {
      const [flag, value] = flags.split(" ");
      const given = flag === "--goal" ? `&goal=${value.endsWith(".txt") ? goal.replaceAll(" ", ",") : value}` : "";
      await page.goto(`#/compare?method=bfs&node-limit=1${given}`);
      await expect(page.locator(".reading")).toHaveCount(0);
      if (way === "pick") await field(page, "Open a file").setInputFiles({ name, mimeType: "text/plain", buffer: input(name) });
      else await page.evaluate(send, { type: way, name, bytes: [...input(name)] });
      const tone = await page.locator(".reading > .notice").getAttribute("class");
      if (outcome === "read or refuse" && tone.includes("bad")) {
        await expect(page.locator(".reading"), name).toContainText(/Line \d+: \w/);
        continue;
      }
      if (outcome !== "read or refuse") expect(tone, name).toBe(outcome === "warn" ? "notice warning" : "notice");
      if (flag === "--goal-in-file") {
        await page.getByText("Read it another way").click();
        await field(page, "Goal in the text").selectOption(value);
      }
      await page.locator(".progress").getByRole("button", { name: /^Run/ }).click();
      await expect(page.locator(".progress"), name).toHaveAttribute("data-ended", count);
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, "JSON").click()]);
      const runs = readFileSync(await download.path(), "utf8").trim().split("\n").map((line) => JSON.parse(line));
      const refused = runs.filter((run) => run.status === "unsolvable");
      const found = [runs[0].goal, runs.length, runs[0].start, runs.at(-1).start, refused.length];
      expect(found.map(String), name).toEqual([goal, count, first, last, unsolvable]);
    }
  });
}
