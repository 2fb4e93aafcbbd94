// Tests of the main features in Firefox and WebKit. Their packaged builds are driven by WebDriver, on the
// display in DISPLAY.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { parbot, serve } from "./site.js";

const PORT = 47260;
const ENGINES = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } }],
  WebKit: ["WebKitWebDriver", {}],
};
const KEYS = { L: "\ue012", R: "\ue014", "\n": "\ue006" };

const site = await serve();
after(site.close);

async function until(what, holds) {
  for (let tries = 0; tries < 200; tries++) {
    if (await holds().catch(() => false)) return;
    await pause(200);
  }
  assert.fail(`never ${what}`);
}

async function call(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${PORT}${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  assert.ok(response.ok, value?.message);
  return value;
}

function drive(session) {
  const post = (path, body = {}) => call("POST", `${session}/${path}`, body);
  const evaluate = (script) => post("execute/sync", { script: `return ${script}`, args: [] });
  const holds = (script) => until(script, () => evaluate(script));
  const type = (keys) => {
    const actions = [...keys].flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })));
    return post("actions", { actions: [{ type: "key", id: "keys", actions }] });
  };
  const titled = (name) => holds(`document.title === "${name}" && document.getElementById("loading").hidden`);
  const stored = (name, part) => holds(`localStorage.getItem("parbot/${name}").includes("${part}")`);
  return { post, holds, type, titled, stored };
}

async function play({ post, holds, type, titled, stored }, t) {
  await t.test("a link opens the sample, keys win it, and a reload comes back to it", async () => {
    await post("url", { url: `${site.url}#${parbot("convert", "builtin:factory-floor", "--to", "code")}` });
    await titled("Factory floor - Parbot");
    await type("R1R3R3R1L");
    await stored("progress.ron", "R1R3R3R1L");
    await post("refresh");
    await titled("Factory floor - Parbot");
  });
  await t.test("Back goes back one screen", async () => {
    await post("url", { url: `${site.url}?again` });
    await titled("Parbot");
    await type("\n");
    await holds("history.state.depth === 1");
    await post("back");
    await titled("Parbot");
  });
  await t.test("Back goes back one screen after a link and a reload too, and does not leave the site", async () => {
    await post("url", { url: "about:blank" });
    await post("url", { url: `${site.url}#builtin:factory-floor` });
    await titled("Factory floor - Parbot");
    await type("L");
    await holds("history.state.depth === 1");
    await post("refresh");
    await titled("Factory floor - Parbot");
    await post("back");
    await titled("Parbot");
  });
  await t.test("the daily puzzle equals the desktop's, and a run typed in a field wins it", async () => {
    await post("url", { url: `${site.url}#daily:2027-01-09` });
    await titled("Daily 2027-01-09 - Parbot");
    await type("t");
    await holds('document.activeElement.matches(".field")');
    await type(`${JSON.parse(parbot("solve", "--json", "daily:2027-01-09")).commands.join(", ")}\n`);
    await stored("days.ron", parbot("convert", "daily:2027-01-09", "--to", "code"));
  });
}

for (const [name, [program, alwaysMatch]] of Object.entries(ENGINES)) {
  test(name, async (t) => {
    const driver = spawn(program, [`--port=${PORT}`], { stdio: "ignore" });
    const ended = new Promise((done) => driver.on("close", done));
    try {
      await until("heard from the driver", () => call("GET", "/status"));
      const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch } });
      await play(drive(`/session/${sessionId}`), t).finally(() => call("DELETE", `/session/${sessionId}`));
    } finally {
      driver.kill();
      await ended;
    }
  });
}
