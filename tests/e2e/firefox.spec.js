// The built site in Firefox, which Playwright can't drive as installed. So this speaks WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { LINKS, expect, test } from "./site.js";

const ARROW_DOWN = "\uE015";

/** Starts geckodriver on a free port. Gives a way to send it commands, and a way to end it. */
async function startDriver() {
  const driver = spawn("geckodriver", ["--port", "0", "--websocket-port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  await once(driver, "spawn");
  const [, address] = String(await once(driver.stdout, "data")).match(/Listening on (\S+)/);
  const headers = { "content-type": "application/json" };
  const send = async (method, path, body) => {
    const response = await fetch(`http://${address}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  return { send, end: () => driver.kill() };
}

test("Firefox solves a link, coaches a move, and solves again with no host", async ({ site }) => {
  const { send, end } = await startDriver();
  let session;
  try {
    const capabilities = { alwaysMatch: { "moz:firefoxOptions": { args: ["-headless"] } } };
    session = `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
    const command = (name, body = {}) => send("POST", `${session}/${name}`, body);
    const value = (expression) => expect.poll(() => command("execute/sync", { script: `return ${expression}`, args: [] }));
    const cost = 'document.querySelector("[data-status]")?.dataset.cost';
    const advice = 'document.querySelector(".advice")?.textContent ?? ""';

    await command("url", { url: site.url + LINKS.easy });
    await value(cost).toBe("17");
    await value("navigator.serviceWorker.controller?.state").toBe("activated");
    site.close();
    // WebDriver's own refresh is a forced one, which passes service workers by.
    for (const url of ["about:blank", site.url + LINKS.easy]) await command("url", { url });
    await value(cost).toBe("17");

    await command("url", { url: `${site.url}${LINKS.easy}&mode=play&coach=1` });
    await value(advice).toContain("a cost of 17");
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: ARROW_DOWN }));
    await command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    await value(advice).toBe("That was a best move.\nBest play from here takes a cost of 11.");
  } finally {
    if (session) await send("DELETE", session).catch(() => {});
    end();
  }
});
