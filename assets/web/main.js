// Downloads and starts the game, with a progress bar, or explains why this browser cannot run it.

import { bar, cover } from "./curtain.js";
import { fetchKorean } from "./korean.js";
import { fetchHangul } from "./letters.js";
import { keepForOffline } from "./offline.js";
import "./sound.js";

/**
 * Fetches the WebAssembly, and advances the progress bar as it arrives. `scripts/web` writes the total size into
 * the page, because a server that compresses the file does not report its real length.
 * @returns {Promise<Response>}
 */
async function download() {
  const response = await fetch("parbot_bg.wasm");
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

async function run() {
  // `parbot.js` is imported here, and not at the top, so that a failure to fetch it is caught and shown.
  const korean = document.documentElement.lang === "ko" ? [fetchHangul(), fetchKorean()] : [];
  const [{ default: start }, bytes] = await Promise.all([import("./parbot.js"), download(), ...korean]);
  await start({ module_or_path: bytes });
  keepForOffline();
}

/**
 * Tries to run an empty module. Safari before 16 does not know `wasm-unsafe-eval`, so it treats the page's security
 * policy as forbidding WebAssembly.
 */
function canRunWasm() {
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
    return true;
  } catch {
    return false;
  }
}

if (!canRunWasm()) {
  cover("noWasm");
} else if (document.createElement("canvas").getContext("webgl2")) {
  cover("loading");
  run().catch((error) => cover("failed", error.message));
} else {
  cover("noWebGl");
}
