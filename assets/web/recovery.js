// Handles failures of the running game. It reloads the page after the WebGL context is lost, and shows a message
// after a crash.

import { cover } from "./curtain.js";
import { forgetLink } from "./history.js";
import { tell } from "./news.js";

const RESTART = "parbot-restart";
/**
 * If the graphics are lost again within this many milliseconds of a restart, the page gives up instead of looping.
 */
const TOO_SOON = 30_000;

let hasUnstored = false;
let restartedAt = 0;

/**
 * Records whether the game has unstored work. While it has, the browser asks before leaving the page.
 * @param {boolean} isNeeded
 */
export function guard(isNeeded) {
  hasUnstored = isNeeded;
}

export const stopped = () => cover(hasUnstored ? "unstored" : "crashed");

/**
 * Reloads the page, unless that would lose work or a restart has only just happened. The game calls this after
 * storing all that it can.
 */
export function restart(/** @type {boolean} */ continues) {
  forgetLink();
  try {
    sessionStorage.setItem(RESTART, JSON.stringify({ continues }));
  } catch {
    return stopped();
  }
  if (hasUnstored || Date.now() - restartedAt < TOO_SOON) stopped();
  else location.reload();
}

function goOnAfterRestart() {
  const note = JSON.parse(sessionStorage.getItem(RESTART));
  sessionStorage.removeItem(RESTART);
  if (note) restartedAt = Date.now();
  if (note?.continues) tell("main");
}

export function watchForTrouble() {
  document.getElementById("game").addEventListener("webglcontextlost", () => {
    cover("lost");
    tell("graphics-lost");
  });
  // A Rust panic surfaces as a WebAssembly.RuntimeError. Other errors may come from a browser extension, and are
  // ignored.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stopped());
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && stopped());
  addEventListener("beforeunload", (event) => hasUnstored && event.preventDefault());
  try {
    goOnAfterRestart();
  } catch {
    // The browser refuses access to storage, so no restart can have been recorded.
  }
}
