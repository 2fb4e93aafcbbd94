// A lesson in the browser: a pack is made and linked to, played by three students, and graded both ways.

import assert from "node:assert/strict";
import { AT_PAR, CODE, inPage, press, says, shared, started, stored, titled } from "./page.js";
import { parbot } from "./site.js";

const TWO_OVER = `ArrowLeft ArrowLeft ArrowLeft ${AT_PAR.slice("ArrowRight ".length)}`;

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  // The game hears of it in its next frame, and of Enter after that.
  await page.keyboard.press("Enter");
}

/** Plays the link in a profile of its own, and gives the hand-in. */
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
  await says(page, "on the clipboard");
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

  const file = await page.evaluate(() => localStorage.getItem("parbot/levels/수업-1/factory-floor.ron"));
  assert.match(file, /Factory floor/);
  // A hand-in leads to the pack that it fits, and Back from its table to that pack's screen.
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
  await paste(log.join("\n"));
  await says(page, "3 hand-ins were read");
  const download = page.waitForEvent("download");
  await press(page, "Control+s");
  const csv = Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
  assert.ok(csv.includes("\r\n김민지,11,1,2,") && csv.includes("\r\n'=Bo,,0,0,"), csv);
  assert.equal(await page.evaluate(() => localStorage.getItem("parbot/progress.ron")), null);
});
