// When the game cannot go on: it comes back by itself from lost graphics, and otherwise says so.

import { cover } from "./curtain.js";
import { forgetLink } from "./history.js";
import { tell } from "./news.js";

const RESTART = "parbot-restart";
/** Graphics that are lost again within this many milliseconds are not going to stay. */
const TOO_SOON = 30_000;

let hasUnstored = false;
let restartedAt = 0;

/** @param {boolean} isNeeded */
export function guard(isNeeded) {
  hasUnstored = isNeeded;
}

export const stopped = () => cover(hasUnstored ? "unstored" : "crashed");

/** The game has stored all that it can. */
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
  // A panic ends in a trap. Other errors may be an extension's.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stopped());
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && stopped());
  addEventListener("beforeunload", (event) => hasUnstored && event.preventDefault());
  try {
    goOnAfterRestart();
  } catch {
    // With storage refused there was no restart.
  }
}
