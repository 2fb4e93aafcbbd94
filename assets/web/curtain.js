// The screen that covers the canvas while the game loads, and shows an error if the game cannot run.

const WORDS = {
  en: {
    loading: "Loading…",
    noWebGl: "Parbot needs WebGL2, which this browser lacks or has turned off.",
    noWasm:
      "Parbot needs a newer browser, with WebAssembly turned on. On an iPhone or an iPad, that is iOS 16 or later.",
    failed: "Parbot could not be loaded.",
    lost: "The browser took the graphics away. Coming back…",
    crashed: "Parbot has stopped. What it had stored is safe.",
    unstored: "Parbot has stopped. Some of your work could not be stored, and is lost when the page is reloaded.",
    reload: "Reload",
  },
  ko: {
    loading: "불러오는 중…",
    noWebGl: "Parbot에는 WebGL2가 필요한데, 이 브라우저에는 없거나 꺼져 있습니다.",
    noWasm: "Parbot에는 WebAssembly가 켜진 더 새로운 브라우저가 필요합니다. iPhone과 iPad에서는 iOS 16 이상입니다.",
    failed: "Parbot을 불러오지 못했습니다.",
    lost: "브라우저가 그래픽을 회수했습니다. 돌아가는 중…",
    crashed: "Parbot이 멈췄습니다. 이미 저장된 내용은 안전합니다.",
    unstored: "Parbot이 멈췄습니다. 저장하지 못한 내용이 있으며, 새로 고치면 사라집니다.",
    reload: "새로 고침",
  },
};

const curtain = document.getElementById("loading");
const button = curtain.querySelector("button");
export const bar = curtain.querySelector("progress");

/**
 * The language chosen in the game's settings, or else the browser's. The pattern must not match `kok`, which is
 * Konkani.
 */
function language() {
  let tag = navigator.language;
  try {
    tag = localStorage.getItem("parbot/settings.ron")?.match(/language: (?:Some\()?"(\w+)"/)?.[1] ?? tag;
  } catch {
    // The browser refuses access to storage, so there are no settings to read.
  }
  return /^ko($|[-_])/i.test(tag) ? "ko" : "en";
}

document.documentElement.lang = language();
button.onclick = () => location.reload();

/**
 * Covers the game with the message for `reason`. Every message but "loading" comes with a Reload button.
 * @type {(reason: keyof typeof WORDS.en, detail?: string) => void}
 */
export function cover(reason, detail = "") {
  const words = WORDS[document.documentElement.lang] ?? WORDS.en;
  document.getElementById("status").textContent = `${words[reason]} ${detail}`;
  button.textContent = words.reload;
  curtain.hidden = false;
  bar.hidden = reason !== "loading";
  button.hidden = reason === "loading";
  // Focusing the button also stops key presses from reaching the hidden game.
  button.focus();
}

/** Removes the loading screen, unless it has been replaced by an error. */
export function unveil() {
  if (!button.hidden) return;
  curtain.hidden = true;
  if (document.activeElement === document.body) document.getElementById("game").focus();
}
