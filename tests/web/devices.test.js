// Tests of how the site copes with what browsers and phones do to a page. Where Chromium does not behave as
// they do, a script imitates them.

import assert from "node:assert/strict";
import { AT_PAR, CODE, inPage, PHONE, press, says, site, started, stored, titled } from "./page.js";

const LINK = { hash: `#${CODE}` };
const SAMPLE_TITLE = "Factory floor - Parbot";
const atDepth = (page, depth) => page.waitForFunction((depth) => history.state?.depth === depth, depth);

function beAnIphoneThatOnceAskedForFullScreen() {
  delete Element.prototype.requestFullscreen;
  delete Element.prototype.webkitRequestFullscreen;
  delete Document.prototype.fullscreenEnabled;
  localStorage.setItem("parbot/settings.ron", "(version: 1, data: (full_screen: true))");
}

inPage(
  "with no full screen, a profile that asks for it still plays",
  { ...LINK, before: beAnIphoneThatOnceAskedForFullScreen },
  async (page) => {
    await titled(page, SAMPLE_TITLE);
    await press(page, `F11 ${AT_PAR}`);
    await stored(page, "progress.ron", "R1R3R3R1L");
  },
);

inPage("full screen comes back at one press after the browser has left it", LINK, async (page) => {
  for (const _ of [1, 2]) {
    await press(page, "F11");
    await page.waitForFunction(() => document.fullscreenElement);
    await page.evaluate(
      () =>
        new Promise((left) => {
          document.addEventListener("fullscreenchange", () => document.fullscreenElement || left());
          document.exitFullscreen();
        }),
    );
  }
  assert.equal(await page.evaluate(() => localStorage.getItem("parbot/settings.ron")), null);
});

const loseGraphics = (page) =>
  page.evaluate(() =>
    document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );

inPage(
  "lost graphics come back to the level and the run, but not over and over",
  { expected: /CONTEXT_LOST|RenderError/ },
  async (page) => {
    await press(page, "Enter n n ArrowLeft");
    await says(page, "north");
    const [title, said] = [await page.title(), await page.textContent("#said")];
    await Promise.all([page.waitForEvent("load"), loseGraphics(page)]);
    await titled(page, title);
    await says(page, said.match(/Robot at.*/)[0]);
    await started(page);
    await loseGraphics(page);
    await page.getByText("Parbot has stopped").waitFor();
  },
);

inPage("a crash gets a message and a button", { ...LINK, expected: /unreachable/ }, async (page) => {
  await page.evaluate(() => setTimeout(() => reportError(new WebAssembly.RuntimeError("unreachable"))));
  await page.getByText("Parbot has stopped").waitFor();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await titled(page, SAMPLE_TITLE);
});

inPage(
  "a failed download gets a message and a button",
  { starts: false, serviceWorkers: "block", expected: /404/ },
  async (page) => {
    for (const name of ["parbot_bg.wasm", "parbot.js"]) {
      site.reset();
      site.changes.set(name, () => null);
      await page.reload();
      await page.getByText("could not be loaded").waitFor();
    }
    site.reset();
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
    await started(page);
  },
);

inPage("the browser's Back goes back one screen, and from home leaves the site", {}, async (page) => {
  await press(page, "Enter F1");
  await atDepth(page, 2);
  await page.goBack();
  await press(page, "ArrowLeft");
  await says(page, "north");
  await page.goBack();
  await titled(page, "Parbot");

  await page.evaluate((code) => (location.hash = code), CODE);
  await titled(page, SAMPLE_TITLE);
  await press(page, "F2");
  await atDepth(page, 2);
  await press(page, "Escape Escape");
  await atDepth(page, 0);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

inPage("Korean is typed through an input method, and cut and pasted", LINK, async (page) => {
  await titled(page, SAMPLE_TITLE);
  await press(page, "e e n");
  const [name, note] = [page.getByLabel("Name"), page.getByLabel("Note")];
  await name.and(page.locator(":focus")).waitFor();
  const method = await page.context().newCDPSession(page);
  for (const steps of ["ㄹ로", "ㅂ보봇"]) {
    for (const text of steps)
      await method.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await method.send("Input.insertText", { text: steps.at(-1) });
  }
  await press(page, "Control+a Control+x");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "로봇");
  await press(page, "Control+v Control+v Tab Tab Control+v");
  assert.equal(await note.inputValue().then((text) => text.endsWith("로봇")), true);
  await press(page, "Enter");
  await titled(page, "로봇로봇 - Parbot");
  await name.waitFor({ state: "detached" });
  await press(page, "Escape");
  await titled(page, SAMPLE_TITLE);
});

const IPAD = { ...PHONE, userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15" };

inPage(
  "on an iPad, which says that it is a Mac, a tapped field takes text with no keys",
  { ...LINK, ...IPAD },
  async (page) => {
    await titled(page, SAMPLE_TITLE);
    await press(page, "t");
    await page.locator(".field").tap();
    await page.keyboard.insertText("R1R3R3R1L");
    await press(page, "Enter");
    await stored(page, "progress.ron", "R1R3R3R1L");
  },
);

function limitTextures() {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
  };
}

inPage(
  "a dense phone with small textures starts",
  { ...LINK, ...PHONE, deviceScaleFactor: 3.5, before: limitTextures },
  (page) => says(page, "Robot at row 4"),
);

function refuseToPersist() {
  navigator.storage.persisted = async () => false;
  navigator.storage.persist = async () => {
    window.hasAsked = true;
    return false;
  };
}

inPage(
  "a win asks for storage to last, and a refusal is spoken of at the next pause",
  { ...LINK, before: refuseToPersist },
  async (page) => {
    await titled(page, SAMPLE_TITLE);
    assert.ok(!(await page.evaluate(() => window.hasAsked)));
    await press(page, AT_PAR);
    await page.waitForFunction(() => window.hasAsked);
    await press(page, "Escape w k");
    await says(page, "Keep my progress safe");
    const download = page.waitForEvent("download");
    await press(page, "Enter");
    assert.match((await download).suggestedFilename(), /^parbot-export-.*\.zip$/);
  },
);

inPage("it can be installed, and after one visit a level is won with the network off", {}, async (page) => {
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.map((error) => error.errorId).filter((id) => id !== "in-incognito"),
    [],
  );
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  for (const name of ["index.html", "parbot_bg.wasm"]) site.changes.set(name, () => null);
  await page.goto(`${site.url}?from=chat#${CODE}`);
  await titled(page, SAMPLE_TITLE);
  await started(page);
  await press(page, AT_PAR);
  await stored(page, "progress.ron", "R1R3R3R1L");
});

inPage("a new release comes whole, on the visit after the one that finds it", {}, async (page) => {
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.changes.set("worker.js", (bytes) => String(bytes).replace('RELEASE = "', 'RELEASE = "new-'));
  site.changes.set("index.html", (bytes) => String(bytes).replace("<body>", '<body class="new">'));
  await page.reload();
  assert.equal(await page.getAttribute("body", "class"), null);
  await page.evaluate(() => new Promise((changed) => (navigator.serviceWorker.oncontrollerchange = () => changed())));
  await page.reload();
  await started(page);
  assert.equal(await page.getAttribute("body", "class"), "new");
  assert.match(String(await page.evaluate(() => caches.keys())), /^[^,]* new-[^,]*$/);
});

inPage("a screen reader hears each step, a row, and the focus in a menu", LINK, async (page) => {
  for (const [key, words] of [
    ["ArrowRight", "Turn right"],
    ["u", "Row 4: floor, robot facing west on floor, wall 3 times, floor."],
    ["F10", "Menu"],
    ["ArrowDown", "Restart"],
    ["ArrowDown", "Scorecard"],
  ]) {
    await press(page, key);
    await page.locator("[aria-live]", { hasText: new RegExp(`^(${words})`) }).waitFor({ state: "attached" });
  }
});
