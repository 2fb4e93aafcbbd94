// Tests a whole lesson in the browser: a pack is made and linked to, played by three students, and graded.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AT_PAR, CODE, choose, file, inPage, press, says, shared, started, stored, titled } from "./page.js";
import { parbot } from "./site.js";

const TWO_OVER = `ArrowLeft ArrowLeft ArrowLeft ${AT_PAR.slice("ArrowRight ".length)}`;

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  // The game receives the text in its next frame, and Enter after that.
  await page.keyboard.press("Enter");
}

/** Plays the link as a student, in a fresh profile, and returns the hand-in. */
async function attend(teacher, link, name, keys) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const profile = await teacher.context().browser().newContext({ locale: "en", permissions });
  profile.setDefaultTimeout(180_000);
  const page = await profile.newPage();
  await page.goto(link);
  await started(page);
  await titled(page, "Factory floor - Parbot");
  await stored(page, "satchel.ron", link.split("#")[1]);
  await press(page, `${keys} F4`);
  await type(page, "Your name", name);
  await says(page, "You can paste it now");
  const handIn = await page.evaluate(() => navigator.clipboard.readText());
  await profile.close();
  return handIn;
}

inPage("a pack is made, played from its link by three students, and graded", { hash: `#${CODE}` }, async (page) => {
  await titled(page, "Factory floor - Parbot");
  await press(page, "F6 p");
  await type(page, "Title", "수업 1");
  await stored(page, "levels/수업-1/pack.ron", "factory-floor.ron");
  await press(page, "Control+c Escape Escape p");
  await type(page, "Title", "Spare");
  await stored(page, "levels/spare/pack.ron", "Spare");
  await says(page, "Spare");
  await press(page, "Delete Enter");
  await page.waitForFunction(() => !localStorage.getItem("parbot/levels/spare/pack.ron"));

  const saved = await page.evaluate(() => localStorage.getItem("parbot/levels/수업-1/factory-floor.ron"));
  assert.match(saved, /Factory floor/);
  // Pasting a hand-in opens the grades of the pack that it is for, and Back from there opens that pack's
  // screen.
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await press(page, "Control+v");
  };
  await paste(parbot("progress", CODE, "--hand-in", "Absent"));
  await says(page, "Grade · 수업 1");
  await press(page, "Escape");
  const link = await shared(page, "Enter");

  const log = [];
  for (const [name, keys] of Object.entries({ Ann: AT_PAR, 김민지: TWO_OVER, "=Bo": "1" })) {
    log.push(`${name}: ${await attend(page, link, name, keys)}`);
  }
  const lines = parbot("grade", link, ...log.map((line) => line.split(": ")[1]), "--json").split("\n");
  const counts = Object.fromEntries(lines.map(JSON.parse).map(({ student, count }) => [student, count]));
  assert.deepEqual(counts, { Ann: 9, 김민지: 11, "=Bo": null });

  await page.bringToFront();
  // Ann's hand-in comes as saved mail. The others come in a zip file, beside a file that has no hand-in.
  const folder = mkdtempSync(join(tmpdir(), "parbot-"));
  const body = Buffer.from(log[0]).toString("base64");
  writeFileSync(join(folder, "ann.eml"), `MIME-Version: 1.0\r\nContent-Transfer-Encoding: base64\r\n\r\n${body}\r\n`);
  writeFileSync(join(folder, "chat.txt"), log.slice(1).join("\n"));
  writeFileSync(join(folder, "sorry.txt"), "Next week");
  execFileSync("zip", ["--quiet", "class.zip", "chat.txt"], { cwd: folder });
  await press(page, "g");
  await (await choose(page, "o")).setFiles(["sorry.txt", "ann.eml", "class.zip"].map((name) => join(folder, name)));
  await says(page, "4 students graded, from 4 hand-ins. 1 file or mail gave no hand-in.");
  rmSync(folder, { recursive: true });

  await page.reload();
  await started(page);
  // The teacher's own link opens their own copy of the pack, so its grades are still there.
  await paste(link);
  await titled(page, "Factory floor - Parbot");
  await press(page, "Escape g");
  await says(page, "4 students graded");
  const download = page.waitForEvent("download");
  await press(page, "Control+s");
  const csv = Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
  assert.ok(csv.includes("\r\n김민지,11,1,2,") && csv.includes("\r\n'=Bo,,0,0,"), csv);
  assert.equal(await page.evaluate(() => localStorage.getItem("parbot/progress.ron")), null);
});

const PACK = parbot("convert", file("tests/stored/2/pack.ron"), "--to", "code");

inPage("the shortcut on Hand in's button works while its field has the focus", { hash: `#${PACK}` }, async (page) => {
  await press(page, "F4");
  await page.getByLabel("Your name", { exact: true }).fill("Ann");
  const download = page.waitForEvent("download");
  await press(page, "Control+s");
  assert.match(parbot("grade", PACK, await (await download).path(), "--json"), /"student":"Ann"/);
});
