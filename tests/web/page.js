// Helpers for the tests in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { parbot, serve } from "./site.js";

export const file = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const SAMPLE = file("assets/levels/1-first-steps/8-factory-floor.ron");
export const CODE = parbot("convert", SAMPLE, "--to", "code");
export const AT_PAR = "ArrowRight 1 ArrowRight 3 ArrowRight 3 ArrowRight 1 ArrowLeft";

export const site = await serve();
after(site.close);

/** A test on a fresh profile, which also fails on any error in the console that is not `expected`, or any request elsewhere. */
export function inPage(name, { hash = "", before = () => {}, starts = true, expected = /^$/, ...options }, body) {
  test(name, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const browser = await site.launch(options.deviceScaleFactor ?? 1);
    const context = await browser.newContext({ locale: "en", permissions, ...options });
    context.setDefaultTimeout(180_000);
    const page = await context.newPage();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    // Listen from the start: Playwright catches file dialogs only some time after the first listener is
    // added.
    page.on("filechooser", () => {});
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => request.url().startsWith(site.url) || errors.push(request.url()));
    try {
      await page.addInitScript(before);
      await page.goto(site.url + hash);
      if (starts) await started(page);
      await body(page);
    } finally {
      await browser.close();
      site.reset();
      assert.deepEqual(
        errors.filter((error) => !expected.test(error)),
        [],
      );
    }
  });
}

export const titled = (page, title) => page.waitForFunction((title) => document.title === title, title);
export const started = (page) => page.locator("#loading").waitFor({ state: "hidden" });
export const stored = (page, name, part) =>
  page.waitForFunction(([name, part]) => localStorage.getItem(`parbot/${name}`)?.includes(part), [name, part]);
/** Waits for `words` in the text that the page keeps for screen readers: the caption, errors and notices. */
export const says = (page, words) =>
  page.waitForFunction((words) => document.getElementById("said").textContent.includes(words), words);

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/**
 * Opens the file dialog by a key. A browser allows that only for a few seconds after the key, which a busy machine can
 * miss. The game then says so, and the key is pressed again, as a player would.
 */
export async function choose(page, keys) {
  const chooser = page.waitForEvent("filechooser");
  for (;;) {
    await press(page, keys);
    const tooLate = says(page, "Try once more").then(
      () => null,
      () => null,
    );
    const opened = await Promise.race([chooser, tooLate]);
    if (opened) return opened;
    await page.waitForTimeout(1000);
  }
}

/** Exports everything, and returns the path of the downloaded file. */
export async function exported(page) {
  const download = page.waitForEvent("download");
  await press(page, "Control+e");
  return (await download).path();
}

export const unzipped = (zip, name) => execFileSync("unzip", ["-p", zip, name], { encoding: "utf8" });

export async function shared(page, keys) {
  await press(page, `Control+c ${keys}`);
  await says(page, "Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
