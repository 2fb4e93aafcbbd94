// Downloading and sharing files, and reading the files that the player picks or drops.

import { tell, tellBytes } from "./news.js";

/**
 * The most that is read of a file: one byte over the game's limit, which is enough for the game to say that the
 * file is too large.
 */
const MOST_BYTES = 32 * 2 ** 20 + 1;

/**
 * Matches the user agents of browsers built into apps. Android marks them all with `wv`. On iOS each app adds its
 * own name.
 */
const APPS = /; wv\)|KAKAOTALK|\bLine\/|NAVER\(inapp|Telegram|Instagram|FBA[NV]|MicroMessenger|\bBAND\//i;

/**
 * Whether this is the browser inside a chat or another app, which ignores a download from the page.
 * @returns {boolean}
 */
export function isInAnApp() {
  const agent = navigator.userAgent;
  const isAnIosView = /iPhone|iPad/.test(agent) && !/Safari\//.test(agent) && !navigator.standalone;
  return APPS.test(agent) || isAnIosView || "TelegramWebviewProxy" in window;
}

/** @type {() => boolean} */
export const canShareFiles = () =>
  navigator.canShare?.({ files: [new File([""], "a.txt", { type: "text/plain" })] }) ?? false;

/** @type {(name: string, bytes: Uint8Array) => Promise<void>} */
export async function shareFile(name, bytes) {
  const type = name.endsWith(".zip") ? "application/zip" : "text/plain";
  try {
    await navigator.share({ files: [new File([bytes], name, { type })] });
  } catch (error) {
    if (error.name !== "AbortError") tell("not-shared");
  }
}

let downloads = Promise.resolve();

/** @type {(name: string, bytes: Uint8Array) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  // Browsers drop downloads that come too close together.
  downloads = downloads.then(async () => {
    Object.assign(document.createElement("a"), { href, download: name }).click();
    await new Promise((done) => setTimeout(done, 200));
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/**
 * Reads the files, and sends each one to the game.
 * @type {(kind: "open" | "import", files: FileList) => Promise<void>}
 */
export async function hand(kind, files) {
  const chosen = [...files];
  for (const file of chosen) {
    // A dropped folder cannot be read. It is sent as an empty file, so that the game's error message names it.
    const bytes = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => []);
    tellBytes(kind, file.name, new Uint8Array(bytes));
  }
  if (kind === "open" && chosen.length > 0) tell("all-opened");
}

/** @type {(kind: "open" | "import", multiple: boolean) => void} */
export function pick(kind, multiple) {
  // A browser shows the dialog only within a few seconds of a key or a tap, and the game may have been busy for longer.
  if (navigator.userActivation?.isActive === false) return tell("picker-too-late");
  // iOS sends no event from an input that is not in the document.
  const input = Object.assign(document.getElementById("picker"), { multiple, value: "" });
  input.onchange = () => hand(kind, input.files);
  input.click();
}
