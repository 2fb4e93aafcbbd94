// Loads the game, showing how far it is, or says why it cannot run.

// First, since the game takes hold of `AudioContext` as it is imported.
import "./sound.js";
import start from "./parbot.js";

const KOREAN = navigator.language.startsWith("ko");
const WORDS = {
  loading: KOREAN ? "불러오는 중…" : "Loading…",
  noWebGl: KOREAN
    ? "Parbot에는 WebGL2가 필요한데, 이 브라우저에는 없거나 꺼져 있습니다."
    : "Parbot needs WebGL2, which this browser lacks or has turned off.",
  failed: KOREAN ? "Parbot을 불러오지 못했습니다: " : "Parbot could not be loaded: ",
};

const bar = document.querySelector("progress");
const status = document.getElementById("status");

/** @param {string} words */
function giveUp(words) {
  bar.hidden = true;
  status.textContent = words;
}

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

if (document.createElement("canvas").getContext("webgl2")) {
  status.textContent = WORDS.loading;
  start({ module_or_path: download() }).catch((error) => giveUp(WORDS.failed + error.message));
} else {
  giveUp(WORDS.noWebGl);
}
