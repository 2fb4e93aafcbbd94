// Tests that a user's files and results are not lost in a browser, and that names in any script can be read
// there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { AT_PAR, CODE, choose, exported, inPage, press, SAMPLE, says, site, started, stored, titled } from "./page.js";
import { parbot } from "./site.js";

const TITLE = "Factory floor - Parbot";
const files = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([name]) => name.startsWith("parbot/levels/"))
      .sort(),
  );

/** Moves the pointer and waits before clicking, since the game uses where the pointer was a frame earlier. */
async function click(page, x, y) {
  await page.mouse.move(x, y);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  await page.mouse.click(x, y);
}

function haveAPack() {
  // Claim that storage is persistent, so that no reminder to export appears and shifts the Workshop's list of
  // packs.
  navigator.storage.persisted = async () => true;
  if (localStorage.length > 0) return;
  localStorage.setItem("parbot/levels/class/pack.ron", '// Mine.\nPack(title: "Class")');
  localStorage.setItem(
    "parbot/levels/class/a.ron",
    'Sandbox(name: "A", map: ["."], start: (row: 1, col: 1, facing: East))',
  );
  // A file in the Korean encoding CP949, stored as an import would store it.
  localStorage.setItem("parbot/levels/class/old.ron", "\0t84=");
}

inPage(
  "a removed pack is restored after a reload, and an export restores it elsewhere",
  { before: haveAPack },
  async (page) => {
    const before = await files(page);
    const zip = await exported(page);
    await press(page, "w");
    await says(page, "Workshop");
    await click(page, 1184, 160);
    await says(page, "Class");
    await press(page, "Delete Enter");
    await says(page, "is now in Recently removed");
    assert.deepEqual(await files(page), []);

    await page.reload();
    await started(page);
    await press(page, "r");
    await says(page, "Recently removed");
    await click(page, 955, 170);
    await says(page, "is back in the Workshop");
    assert.deepEqual(await files(page), before);

    const fresh = await (await page.context().browser().newContext({ locale: "en" })).newPage();
    // As in `inPage`, a file dialog is caught only if there has been a listener for some time.
    fresh.on("filechooser", () => {});
    await fresh.goto(site.url);
    await fresh.locator("#loading").waitFor({ state: "hidden", timeout: 180_000 });
    fresh.setDefaultTimeout(180_000);
    await (await choose(fresh, "Control+i")).setFiles(zip);
    await says(fresh, "Imported");
    assert.deepEqual(await files(fresh), before);
  },
);

const KAKAO =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1 KAKAOTALK/10.8.0 (INAPP)";

function beOnTheHomeScreen() {
  navigator.standalone = true;
}

inPage(
  "in a chat's browser an export is copied, and the installed app pastes it",
  { hash: `#${CODE}`, userAgent: KAKAO },
  async (page) => {
    page.on("download", () => assert.fail("nothing can be downloaded here"));
    await titled(page, TITLE);
    await press(page, `${AT_PAR} Control+e`);
    await says(page, "This browser cannot save files");
    await press(page, "Enter");
    await says(page, "You can paste it now");

    const permissions = ["clipboard-read", "clipboard-write"];
    const app = await (await page.context().browser().newContext({ locale: "en", permissions })).newPage();
    app.setDefaultTimeout(180_000);
    await app.addInitScript(beOnTheHomeScreen);
    await app.goto(site.url);
    await started(app);
    await says(app, "Paste brings them all here");
    await press(app, "Enter");
    await stored(app, "progress.ron", "R1R3R3R1L");
  },
);

inPage("Ctrl+Z reaches the game on AZERTY, where its key is W's", { hash: `#${CODE}` }, async (page) => {
  await titled(page, TITLE);
  await press(page, "ArrowRight");
  await says(page, "col 2, west");
  const keyboard = await page.context().newCDPSession(page);
  await page.keyboard.down("Control");
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "z", code: "KeyW", modifiers: 2 });
  await says(page, "col 2, south");
});

function refuseWasm() {
  WebAssembly.Module = function Refused() {
    throw new WebAssembly.CompileError("Refused to create a WebAssembly object");
  };
}

inPage(
  "where WebAssembly is refused, as on iOS 15, the page names the version",
  { before: refuseWasm, starts: false, locale: "kok-IN" },
  (page) => page.getByText("iOS 16 or later").waitFor(),
);

function haveChosenKorean() {
  localStorage.setItem("parbot/settings.ron", '(version: 1, data: (language: "ko"))');
}

inPage("the loading screen is in the chosen language", { before: haveChosenKorean }, async (page) => {
  assert.match(await page.locator("#status").textContent(), /불러오는 중/);
});

function beSlowerThanTheKey() {
  Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
}

inPage("a file dialog that comes too late after its key says so", { before: beSlowerThanTheKey }, async (page) => {
  await press(page, "Control+o");
  await says(page, "Try once more");
});

for (const hash of [`#${CODE}).`, "#builtin%3Afactory-floor.", `#${CODE.toUpperCase()}`]) {
  inPage(`the link opens as a chat leaves it: ${hash.slice(0, 12)}`, { hash }, (page) => titled(page, TITLE));
}

function blockTheWorker() {
  navigator.serviceWorker.register = () => Promise.reject(new Error("blocked"));
}

inPage(
  "the larger fonts are fetched only to be shown, and other scripts come from the page's fonts",
  { hash: `#${CODE}`, before: blockTheWorker },
  async (page) => {
    const fontsFetched = () =>
      page.evaluate(
        () => performance.getEntriesByType("resource").filter(({ name }) => /\.(otf|ftl)$/.test(name)).length,
      );
    await titled(page, TITLE);
    assert.equal(await fontsFetched(), 0);
    // If letters that the game's fonts lack were drawn as question marks, these names would all look alike.
    const pictures = new Set();
    for (const name of ["??", "田中", "山本", "สม", "민지", "Жора"]) {
      const code = parbot("convert", "--to", "code", {
        input: readFileSync(SAMPLE, "utf8").replace("Factory floor", name),
      });
      await page.evaluate((code) => location.assign(`#${code}`), code);
      await titled(page, `${name} - Parbot`);
      const title = async () =>
        (await page.screenshot({ clip: { x: 80, y: 10, width: 200, height: 50 } })).toString("base64");
      let [earlier, picture] = ["", await title()];
      for (let tries = 0; picture !== earlier || pictures.has(picture); tries++) {
        assert.ok(tries < 30, `${name} is not drawn`);
        await page.waitForTimeout(500);
        [earlier, picture] = [picture, await title()];
      }
      pictures.add(picture);
    }
    // Hangul and Cyrillic, each in two weights.
    assert.equal(await fontsFetched(), 4);
  },
);
