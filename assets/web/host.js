// What the game asks of the page. The other half is `src/game/platform/web.rs`.

const PREFIX = "parbot/";
/** One byte past the game's limit for a file, so that it can name the limit without reading more. */
const MOST_BYTES = 32 * 2 ** 20 + 1;

/** @type {(kind: string, name: string, bytes: Uint8Array) => void} */
let receive = () => {};

/** @type {(kind: string, text?: string) => void} */
const tell = (kind, text = "") => receive(kind, "", new TextEncoder().encode(text));

/**
 * Throws a string, which the game can show.
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T}
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch (error) {
    throw error.name === "QuotaExceededError" ? "the browser's storage is full" : String(error.message);
  }
}

/** @type {(name: string) => string | null} */
export const read = (name) => stored((storage) => storage.getItem(PREFIX + name));

/** @type {(name: string, text: string) => void} */
export const write = (name, text) => stored((storage) => storage.setItem(PREFIX + name, text));

/** @type {() => string[]} */
export const names = () =>
  stored(Object.keys)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** @type {(code: string) => string} */
export const link = (code) => `${location.origin}${location.pathname}#${code}`;

/** @param {string} title */
export function entitle(title) {
  // Once a linked level is left, a reload should not go back to it.
  if (![title, "Parbot"].includes(document.title)) history.replaceState(null, "", location.pathname + location.search);
  document.title = title;
}

/** @param {string} words */
export function announce(words) {
  document.getElementById("said").textContent = words;
}

/** @type {() => string} */
export const language = () => navigator.language;

let hasUnstored = false;

/** @param {boolean} isNeeded */
export function guard(isNeeded) {
  hasUnstored = isNeeded;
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

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell("copied");
  } catch {
    // Plain HTTP has no clipboard.
    if (prompt("Ctrl+C", text) === null) tell("not-copied");
  }
}

export async function paste() {
  const text = await navigator.clipboard?.readText().catch(() => "");
  tell(text ? "text" : "no-clipboard", text);
}

/** @type {(kind: string, files: FileList) => Promise<void>} */
async function hand(kind, files) {
  for (const file of [...files]) {
    receive(kind, file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  }
}

/** @param {"open" | "import"} kind */
export function pick(kind) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: kind === "import" });
  input.onchange = () => hand(kind, input.files);
  input.click();
}

function openLink() {
  if (location.hash.length > 1) tell("text", location.hash.slice(1));
}

/**
 * The game cancels every key that reaches it, so these are stopped on the way: the browser's own
 * keys, and the one that makes a paste event.
 * @param {KeyboardEvent} event
 */
function keepFromGame(event) {
  const isChord = (event.ctrlKey || event.metaKey) && /^Key[VRLTW]$/.test(event.code);
  if (isChord || event.key === "F5" || event.key === "F12") event.stopPropagation();
}

/** Pads give no events, and the game sleeps at rest, so it is woken when their buttons change. */
function watchGamepads() {
  let before = "";
  setInterval(() => {
    const now = String(navigator.getGamepads().map((pad) => pad?.buttons.map((button) => button.pressed)));
    if (now !== before) tell("wake");
    before = now;
  }, 16);
}

/** @param {typeof receive} to */
export function connect(to) {
  receive = to;
  addEventListener("hashchange", openLink);
  addEventListener("keydown", keepFromGame, true);
  addEventListener("paste", (event) => tell("paste", event.clipboardData.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    hand("open", event.dataTransfer.files);
  });
  addEventListener("storage", ({ key }) => {
    tell("storage");
    if (key === null || key.startsWith(`${PREFIX}levels/`)) tell("levels");
  });
  addEventListener("beforeunload", (event) => hasUnstored && event.preventDefault());
  addEventListener("gamepadconnected", watchGamepads, { once: true });
  // Text fields take these through an element of their own, unseen by the game's event loop.
  for (const typing of ["input", "keyup", "compositionupdate", "compositionend"]) {
    addEventListener(typing, () => tell("wake"), true);
  }
  openLink();
}

export function unveil() {
  document.getElementById("loading").hidden = true;
  document.getElementById("game").focus();
}
