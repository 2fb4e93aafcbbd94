// Makes the browser's Back button go back one screen in the game, by keeping one history entry for each open
// screen.

import { tell } from "./news.js";

const bare = location.pathname + location.search;
/**
 * The `#code` part of the link that opened the level. It stays in the address so that a reload reopens the level.
 */
let link = "";
/** How many screens deep the browser's current history entry is. */
let at = history.state?.depth ?? 0;
/** True while the browser carries out a `history.go` that this file asked for. */
let isTravelling = false;

/**
 * Adds history entries, or goes back, until the history is as deep as the game's screens. Called after every frame.
 */
export function followDepth(/** @type {number} */ depth) {
  if (isTravelling) return;
  // A browser's Back button skips the entries that a page adds before its first key or tap, as it would on opening a
  // link. WebKit goes on skipping them after a reload. So none is added until then.
  const mayAdd = navigator.userActivation?.hasBeenActive ?? true;
  while (mayAdd && at < depth) history.pushState({ depth: ++at }, "", bare + link);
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
