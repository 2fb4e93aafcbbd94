// The functions that the game calls in the page. Their Rust bindings are in `src/game/platform/web/page.rs`.

import { hand } from "./files.js";
import { forgetLink, watchHistory } from "./history.js";
import { supplyKorean } from "./korean.js";
import { handOverHangul } from "./letters.js";
import { sendNewsTo, tell } from "./news.js";
import { watchForTrouble } from "./recovery.js";
import { watchStorage } from "./storage.js";

export { unveil } from "./curtain.js";
export { showFields } from "./fields.js";
export { canShareFiles, download, isInAnApp, pick, shareFile } from "./files.js";
export { followDepth, forgetLink } from "./history.js";
export { supplyLetters } from "./letters.js";
export { guard, restart, stopped } from "./recovery.js";
export { install, names, read, remove, write } from "./storage.js";

/** @type {() => string} */
export const site = () => `${location.origin}${location.pathname}`;

/**
 * Sets the title of the browser's tab.
 * @param {string} title
 */
export function entitle(title) {
  // A change from one level's title to any other means that the level was left, so a reload should not reopen its
  // link.
  if (![title, "Parbot"].includes(document.title)) forgetLink();
  document.title = title;
}

/**
 * Updates the text for screen readers: `onShow` describes the screen, and `news` is spoken when it changes.
 * @type {(onShow: string, news: string, language: string) => void}
 */
export function announce(onShow, news, language) {
  document.getElementById("said").textContent = onShow;
  const live = document.getElementById("live");
  if (live.textContent !== news) live.textContent = news;
  if (language) document.documentElement.lang = language;
  if (language === "ko") supplyKorean();
}

/** @type {() => string} */
export const language = () => navigator.language;

/** @type {() => number} */
export const utcOffset = () => -60 * new Date().getTimezoneOffset();

/** @type {() => boolean} */
export const isApple = () => /Mac|iPhone|iPad/.test(navigator.userAgent);

/** @type {() => number} */
export const width = () => document.body.clientWidth;

/** @type {() => number} */
export const height = () => document.body.clientHeight;

function tellFullScreen() {
  if (!document.fullscreenEnabled) tell("no-full-screen");
  else tell(document.fullscreenElement ? "full-screen" : "windowed");
}

/**
 * Enters or leaves full screen. The whole page does so, and not only the canvas, so that the text fields stay
 * visible.
 */
export function fillScreen(/** @type {boolean} */ isWanted) {
  const change = isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(tellFullScreen);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell("copied");
  } catch {
    // The clipboard may be refused, and is missing over plain HTTP, so the text is shown for the player to copy.
    if (prompt("Ctrl+C", text) === null) tell("not-copied");
  }
}

export async function paste() {
  const text = await navigator.clipboard?.readText().catch(() => "");
  tell(text ? "text" : "no-clipboard", text);
}

/**
 * Stops some keys from reaching the game, which cancels the default action of every key that it gets. They are the
 * browser's own shortcuts, and Ctrl+V, whose default action is the paste event.
 * @param {KeyboardEvent} event
 */
function keepFromGame(event) {
  // A shortcut is matched by the letter that the key types. On a layout with no Latin letters, the key's position
  // is used.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  const isChord = (event.ctrlKey || event.metaKey) && /^[VRLTW]$/i.test(letter);
  if (isChord || event.key === "F5" || event.key === "F12") event.stopPropagation();
}

/** Polls the gamepads, whose buttons fire no events, and wakes the sleeping game when a button changes. */
function watchGamepads() {
  let before = "";
  setInterval(() => {
    const now = String(navigator.getGamepads().map((pad) => pad?.buttons.map((button) => button.pressed)));
    if (now !== before) tell("wake");
    before = now;
  }, 16);
}

/**
 * Called once as the game starts, with the callback that takes the page's events.
 * @param {Parameters<typeof sendNewsTo>[0]} to
 */
export function connect(to) {
  sendNewsTo(to);
  addEventListener("keydown", keepFromGame, true);
  addEventListener("paste", (event) => {
    // A paste into a text field is not a level to open. The game cannot tell for itself in a dialog's first frame.
    if (!event.target.matches?.(".field")) tell("paste", event.clipboardData.getData("text"));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    hand("open", event.dataTransfer.files);
  });
  addEventListener("gamepadconnected", watchGamepads, { once: true });
  document.addEventListener("fullscreenchange", tellFullScreen);
  handOverHangul();
  if (document.documentElement.lang === "ko") supplyKorean();
  tellFullScreen();
  watchStorage();
  watchHistory();
  watchForTrouble();
}
