// The browser's Back goes back one screen. The history has an entry for each that is open.

import { tell } from "./news.js";

const bare = location.pathname + location.search;
/** The link that opened the level, so that a reload comes back to it. */
let link = "";
/** The depth of the entry that the browser is on. */
let at = history.state?.depth ?? 0;
let isTravelling = false;

/** Called after every frame. */
export function followDepth(/** @type {number} */ depth) {
  if (isTravelling) return;
  while (at < depth) history.pushState({ depth: ++at }, "", bare + link);
  if (at > depth) {
    isTravelling = true;
    history.go(depth - at);
  }
}

const label = () => history.replaceState({ depth: at }, "", bare + link);

export function forgetLink() {
  link = "";
  label();
}

function openLink() {
  link = location.hash;
  label();
  if (link.length > 1) tell("text", link);
}

export function watchHistory() {
  addEventListener("popstate", ({ state }) => {
    const [from, wasAskedFor] = [at, isTravelling];
    isTravelling = false;
    // An entry with no state is a new one, made by following a link.
    at = state?.depth ?? from + 1;
    if (!state) return openLink();
    label();
    tell(at < from && !wasAskedFor ? "back" : "wake");
  });
  openLink();
}
