// What the game asks of the page. The other half is `src/game/platform/web/`.

import { hand } from "./files.js";
import { forgetLink, watchHistory } from "./history.js";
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

/** @type {(code: string) => string} */
export const link = (code) => `${location.origin}${location.pathname}#${code}`;

/** @param {string} title */
export function entitle(title) {
  // Once a linked level is left, a reload should not go back to it.
  if (![title, "Parbot"].includes(document.title)) forgetLink();
  document.title = title;
}

/** @type {(onShow: string, news: string, language: string) => void} */
export function announce(onShow, news, language) {
  document.getElementById("said").textContent = onShow;
  const live = document.getElementById("live");
  if (live.textContent !== news) live.textContent = news;
  if (language) document.documentElement.lang = language;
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

/** The whole page, so that the text fields come too. */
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
    // Plain HTTP has no clipboard.
    if (prompt("Ctrl+C", text) === null) tell("not-copied");
  }
}

export async function paste() {
  const text = await navigator.clipboard?.readText().catch(() => "");
  tell(text ? "text" : "no-clipboard", text);
}

/**
 * The game cancels every key that reaches it, so these are stopped on the way: the browser's own
 * keys, and the one that makes a paste event.
 * @param {KeyboardEvent} event
 */
function keepFromGame(event) {
  // A shortcut goes by its letter, wherever the layout has that. Only a layout with no Latin letters goes by place.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^Key/, "");
  const isChord = (event.ctrlKey || event.metaKey) && /^[VRLTW]$/i.test(letter);
  if (isChord || event.key === "F5" || event.key === "F12") event.stopPropagation();
}

/** Pads give no events, and the game sleeps at rest, so it is woken when their buttons change. */
function watchGamepads() {
  let before = "";
  setInterval(() => {
    const now = String(navigator.getGamepads().map((pad) => pad?.buttons.map((button) => button.pressed)));
    if (now !== before) tell("wake");
    before = now;
  }, 16);
}

/** @param {Parameters<typeof sendNewsTo>[0]} to */
export function connect(to) {
  sendNewsTo(to);
  addEventListener("keydown", keepFromGame, true);
  addEventListener("paste", (event) => tell("paste", event.clipboardData.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    hand("open", event.dataTransfer.files);
  });
  addEventListener("gamepadconnected", watchGamepads, { once: true });
  document.addEventListener("fullscreenchange", tellFullScreen);
  handOverHangul();
  tellFullScreen();
  watchStorage();
  watchHistory();
  watchForTrouble();
}
