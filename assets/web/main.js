// Loads the game, showing how far it is, or says why it cannot run.

import { bar, cover } from "./curtain.js";
import { fetchHangul } from "./letters.js";
import { keepForOffline } from "./offline.js";
import "./sound.js";

/**
 * The game's bytes as they come. The bar's length is set by the build, since a compressing server
 * gives no true length.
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
  // Imported here, so that a failure to fetch any part is caught.
  const fonts = document.documentElement.lang === "ko" ? fetchHangul() : undefined;
  const [{ default: start }, bytes] = await Promise.all([import("./parbot.js"), download(), fonts]);
  await start({ module_or_path: bytes });
  keepForOffline();
}

/** Safari before 16 does not know `wasm-unsafe-eval`, and so takes the page's security policy to forbid WebAssembly. */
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
