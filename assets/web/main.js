// Loads the game, showing how far it is, or says why it cannot run.

import { bar, cover } from "./curtain.js";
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
  const [{ default: start }, bytes] = await Promise.all([import("./parbot.js"), download()]);
  await start({ module_or_path: bytes });
  keepForOffline();
}

if (document.createElement("canvas").getContext("webgl2")) {
  cover("loading");
  run().catch((error) => cover("failed", error.message));
} else {
  cover("noWebGl");
}
