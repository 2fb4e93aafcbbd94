// Fonts for letters that the game's own fonts lack.
//
// Hangul has two files of its own, which only a visitor who meets it has to fetch. A page cannot read the system's
// fonts, but it can draw with them. So any other letter is drawn on a canvas, and its pixels become a small font.

import { tellBytes } from "./news.js";
import { trueType } from "./truetype.js";

const HANGUL = { hangul: "ParbotSans-Hangul.otf", "hangul-bold": "ParbotSans-HangulBold.otf" };

/** The size at which letters are drawn, in pixels. The canvas leaves as much again on every side. */
const SIZE = 128;

/** @type {Promise<[string, Uint8Array][]> | undefined} */
let hangul;
/** @type {Promise<boolean> | undefined} */
let hangulHandedOver;
let fontCount = 0;

/** @type {(entry: [string, string]) => Promise<[string, Uint8Array]>} */
async function fetchFont([name, file]) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return [name, new Uint8Array(await response.arrayBuffer())];
}

/** If the files cannot be had, Hangul is drawn like any other script. */
export function fetchHangul() {
  hangul ??= Promise.all(Object.entries(HANGUL).map(fetchFont)).catch(() => []);
  return hangul;
}

/** Gives the game the Hangul fonts, if they are being fetched. Says whether they came. */
export function handOverHangul() {
  hangulHandedOver ??= hangul?.then((fonts) => {
    for (const [name, bytes] of fonts) tellBytes("font", name, bytes);
    return fonts.length > 0;
  });
  return hangulHandedOver;
}

/**
 * The letter's ink, as rectangles of whole pixels from its origin, with y going up.
 * @type {(letter: string, context: CanvasRenderingContext2D) => import("./truetype.js").Glyph}
 */
function trace(letter, context) {
  const side = context.canvas.width;
  const [left, baseline] = [SIZE, 2 * SIZE];
  // A combining mark needs something to stand on, or the browser would draw a dotted circle for it.
  const base = /\p{M}/u.test(letter) ? "\u00a0" : "";
  const baseWidth = context.measureText(base).width;
  context.clearRect(0, 0, side, side);
  context.fillText(base + letter, left - baseWidth, baseline);
  const { data } = context.getImageData(0, 0, side, side);
  const isInk = (/** @type {number} */ x, /** @type {number} */ y) => x < side && data[4 * (y * side + x) + 3] > 127;
  const boxes = [];
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      if (!isInk(x, y)) continue;
      const from = x;
      while (isInk(x, y)) x++;
      boxes.push([from - left, baseline - y - 1, x - left, baseline - y]);
    }
  }
  const advance = Math.round(context.measureText(base + letter).width - baseWidth);
  return { code: letter.codePointAt(0), advance: Math.max(advance, 0), boxes };
}

/** @param {string} letters */
export async function supplyLetters(letters) {
  if (/\p{Script=Hangul}/u.test(letters) && !hangulHandedOver) {
    fetchHangul();
    // Once it has a new font, the game asks again for whatever it still lacks.
    if (await handOverHangul()) return;
  }
  await hangulHandedOver;
  const canvas = Object.assign(document.createElement("canvas"), { width: 3 * SIZE, height: 3 * SIZE });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.font = `500 ${SIZE}px system-ui, sans-serif`;
  const glyphs = [...letters].map((letter) => trace(letter, context));
  tellBytes("font", `page ${++fontCount}`, trueType(glyphs, SIZE));
}
