// Tests of the built site in Chromium.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  AT_PAR,
  CODE,
  choose,
  exported,
  file,
  inPage,
  PHONE,
  press,
  SAMPLE,
  says,
  shared,
  site,
  started,
  stored,
  titled,
  unzipped,
} from "./page.js";
import { DIST, parbot } from "./site.js";

test("the first load is at most 6 MB gzipped", () => {
  // The fonts and the Korean messages are fetched only when they are needed, and the preview only by other sites.
  const names = readdirSync(DIST).filter((name) => !/\.(otf|ftl)$|^preview\.png$/.test(name));
  const sizes = names.map((name) => gzipSync(readFileSync(new URL(name, DIST))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 6_000_000);
});

inPage("a link opens the sample, keys win it, and a reload finds the result", { hash: `#${CODE}` }, async (page) => {
  await titled(page, "Factory floor - Parbot");
  await press(page, AT_PAR);
  await stored(page, "progress.ron", 'Run("R1R3R3R1L")');
  const link = await shared(page, "2");
  assert.ok(link.startsWith(`${site.url}#pb3-`));
  assert.equal(JSON.parse(parbot("score", "--json", link)).stars, 3);

  await page.reload();
  await started(page);
  await titled(page, "Factory floor - Parbot");
  assert.match(unzipped(await exported(page), "progress.ron"), /unassisted: Run\("R1R3R3R1L"\)/);
});

inPage("a level is won by touch on a phone", { hash: `#${CODE}`, ...PHONE }, async (page) => {
  await says(page, "Robot at row 4, col 2, south");
  assert.equal(await page.locator("#game").getAttribute("width"), "780");
  const finger = await page.context().newCDPSession(page);
  const touch = (type, x, y) => finger.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y }] : [] });
  // A swipe to the robot's right, and then taps on the buttons.
  await touch("touchStart", 250, 250);
  for (const x of [220, 190, 160]) await touch("touchMove", x, 250);
  await touch("touchEnd");
  await says(page, "col 2, west");
  for (const command of "1R3R3R1L") await page.touchscreen.tap(45 + 75 * "L123R".indexOf(command), 790);
  await stored(page, "progress.ron", 'Run("R1R3R3R1L")');
});

const MACHINES = readFileSync(new URL("../stored/2/level.code", import.meta.url), "utf8").trim();

inPage("a held finger explains a machine, and its level is won", { hash: `#${MACHINES}`, ...PHONE }, async (page) => {
  await says(page, "Parcels left: 2");
  const finger = await page.context().newCDPSession(page);
  // The turntable in row 3, column 4.
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 224, y: 340 }] });
  await says(page, "Turntable: stop on it");
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await press(page, "1");
  await says(page, "Go 1 is broken");
  const keys = { L: "ArrowLeft", R: "ArrowRight" };
  const run = "R3RR2RR2L32L3";
  for (const command of run) await press(page, keys[command] ?? command);
  await stored(page, "progress.ron", `Run("${run}")`);
});

inPage("it follows the browser's language", { hash: `#${CODE}`, locale: "ko-KR" }, async (page) => {
  await says(page, "로봇은 4행 2열(남쪽 방향)");
  assert.equal(await page.getAttribute("html", "lang"), "ko");
});

inPage("choosing Korean fetches its messages, and shows them", { hash: `#${CODE}`, ...PHONE }, async (page) => {
  await press(page, "F2");
  await says(page, "Settings");
  // The dialog needs a few frames to settle. Korean is the third button under Language.
  await page.waitForTimeout(3000);
  await page.touchscreen.tap(268, 108);
  await says(page, "로봇은 4행 2열(남쪽 방향)");
});

inPage("a link opens a lesson of the course", { hash: "#learn-4" }, async (page) => {
  await says(page, "Facing is part of the state");
  await press(page, "h h h");
  await says(page, "A turn changes the arrow and keeps the cell");
});

inPage("a damaged code gets its message", { hash: `#${CODE.slice(0, -5)}` }, async (page) => {
  await says(page, "this share code is damaged or cut off");
  await page.waitForFunction(() => location.hash === "");
});

inPage("the daily puzzle equals the desktop's, on the local date", { timezoneId: "Asia/Seoul" }, async (page) => {
  await press(page, "d");
  await page.waitForFunction(() => document.title.startsWith("Daily"));
  const date = new Date().toLocaleDateString("sv", { timeZone: "Asia/Seoul" });
  const desktop = parbot("convert", `daily:${date}`, "--to", "ron");
  const web = parbot("convert", (await shared(page, "1")).split("#")[1], "--to", "ron");
  assert.equal(web.slice(web.indexOf("map:")), desktop.slice(desktop.indexOf("map:")));
});

inPage("a daily result is shared with a link to its day", { hash: "#daily:2027-01-04" }, async (page) => {
  await titled(page, "Daily 2027-01-04 - Parbot");
  const { par, commands } = JSON.parse(parbot("solve", "--json", "daily:2027-01-04"));
  const keys = { "Turn left": "ArrowLeft", "Turn right": "ArrowRight" };
  for (const command of commands) await press(page, keys[command] ?? command.at(-1));
  await stored(page, "days.ron", "2027-01-04");
  const lines = [
    "Parbot daily 2027-01-04",
    `${par} / par ${par} · first try ⭐⭐⭐`,
    "⬜".repeat(par),
    `${site.url}#daily:2027-01-04`,
  ];
  assert.equal(await shared(page, "Enter"), lines.join("\n"));
});

inPage("a file opens by picker, its name stays text, and it saves as a download", {}, async (page) => {
  const chooser = await choose(page, "Control+o");
  const buffer = Buffer.from(`// Mine.\n${readFileSync(SAMPLE, "utf8").replace("Factory floor", "<b>로봇</b>")}`);
  await chooser.setFiles({ name: "mine.ron", mimeType: "text/plain", buffer });
  await titled(page, "<b>로봇</b> - Parbot");
  const download = page.waitForEvent("download");
  await press(page, "e e m Control+s");
  // Until the dialog's field is on the page, Enter and Esc go to the canvas, and afterwards to the field.
  await page.getByLabel("File name").press("Enter");
  assert.equal(parbot("solve", await (await download).path()), "9");
  await stored(page, "levels/b-로봇-b.ron", "facing: West");
  await stored(page, "levels/b-로봇-b.ron", "// Mine.");
  assert.equal(await page.locator("b").count(), 0);
  await page.getByLabel("File name").waitFor({ state: "detached" });
  await press(page, "Escape");
  await says(page, "Robot at row 4, col 5, south");
});

inPage("a dropped file opens, and the desktop's files are imported", {}, async (page) => {
  const chooser = await choose(page, "Control+i");
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
  await chooser.setFiles([file("tests/stored/1/progress.ron"), file("tests/stored/1/level.ron")]);
  await stored(page, "progress.ron", "Town square");
  await stored(page, "levels/level.ron", "Baekjoon");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, "1 2\n0 0\n1 1 1\n1 2 1");
  await titled(page, "dropped - Parbot");
});

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
  };
}

inPage("with full storage, play goes on with a notice", { hash: `#${CODE}`, before: fillStorage }, async (page) => {
  await titled(page, "Factory floor - Parbot");
  await press(page, AT_PAR);
  await says(page, "storage is full");
  await says(page, "Robot at row 2, col 4, east");
});

function fillStorageForNow() {
  const { setItem } = Storage.prototype;
  window.isFull = true;
  Storage.prototype.setItem = function (key, text) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, text);
  };
}

const asksBeforeLeaving = (page, asks) =>
  page.waitForFunction((asks) => dispatchEvent(new Event("beforeunload", { cancelable: true })) !== asks, asks);

inPage("a win waits for storage, and leaving asks", { hash: `#${CODE}`, before: fillStorageForNow }, async (page) => {
  await titled(page, "Factory floor - Parbot");
  await press(page, AT_PAR);
  await asksBeforeLeaving(page, true);
  await page.evaluate(() => (window.isFull = false));
  await stored(page, "progress.ron", 'Run("R1R3R3R1L")');
  await asksBeforeLeaving(page, false);
});

inPage("a link resumes its run, and a tab left open exports another's win", { hash: `#${CODE}` }, async (page) => {
  await titled(page, "Factory floor - Parbot");
  await press(page, "ArrowRight 1 ArrowRight");
  await stored(page, "resume.ron", '"R1R"');
  const other = await page.context().newPage();
  await other.goto(`${site.url}#${CODE}`);
  await says(other, "You are back where you left off");
  await press(other, "3 ArrowRight 3 ArrowRight 1 ArrowLeft");
  await stored(other, "progress.ron", "R1R3R3R1L");
  await other.close();
  assert.match(unzipped(await exported(page), "progress.ron"), /R1R3R3R1L/);
});

function refuseClipboard() {
  navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  window.prompt = () => null;
}

inPage("a copy that fails says so", { hash: `#${CODE}`, before: refuseClipboard }, async (page) => {
  await titled(page, "Factory floor - Parbot");
  await press(page, "Control+c 1");
  await says(page, "It could not be copied");
});

function refuseStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("refused", "SecurityError");
    },
  });
}

inPage("with storage refused, it starts and says so", { before: refuseStorage }, (page) =>
  says(page, "nowhere to store"),
);

function noteSound() {
  window.AudioContext = class extends window.AudioContext {
    constructor(options) {
      super(options);
      window.sound = this;
    }
  };
}

inPage("sound that was held back starts on a gesture", { before: noteSound }, async (page) => {
  await page.evaluate(() => window.sound.suspend());
  await press(page, "Enter");
  await page.waitForFunction(() => window.sound.state === "running");
  // Put the audio in the state that iOS leaves it in after a phone call.
  await page.evaluate(() =>
    Object.defineProperty(Object.assign(window.sound, { resume: () => (window.isResumed = true) }), "state", {
      value: "interrupted",
    }),
  );
  await press(page, "ArrowLeft");
  await page.waitForFunction(() => window.isResumed);
});

function refuseWebGl() {
  HTMLCanvasElement.prototype.getContext = () => null;
}

inPage("without WebGL2, the page says so", { before: refuseWebGl, starts: false }, (page) =>
  page.getByText("needs WebGL2").waitFor(),
);
