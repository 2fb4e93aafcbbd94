// Fonts for letters that the game's own fonts lack.
//
// Hangul has two font files, which are fetched only when there is Hangul to show. A page cannot read the system's
// fonts, but it can draw with them. So any other letter is drawn on a canvas, and its pixels become a small font.

import { tellBytes } from "./news.js";
import { trueType } from "./truetype.js";

const HANGUL = { hangul: "ParbotSans-Hangul.otf", "hangul-bold": "ParbotSans-HangulBold.otf" };

/** The size at which letters are drawn, in pixels. The canvas has a margin of the same size on every side. */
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

/** Starts fetching the Hangul fonts. If that fails there are none, and Hangul is drawn like any other script. */
export function fetchHangul() {
  hangul ??= Promise.all(Object.entries(HANGUL).map(fetchFont)).catch(() => []);
  return hangul;
}

/** Sends the Hangul fonts to the game, if they are being fetched. Resolves to whether they arrived. */
export function handOverHangul() {
  hangulHandedOver ??= hangul?.then((fonts) => {
    for (const [name, bytes] of fonts) tellBytes("font", name, bytes);
    return fonts.length > 0;
  });
  return hangulHandedOver;
}

/**
 * Draws a letter, and gives its shape as a rectangle for each run of dark pixels in a row. The coordinates are
 * measured from the letter's origin, with y going up.
 * @type {(letter: string, context: CanvasRenderingContext2D) => import("./truetype.js").Glyph}
 */
function trace(letter, context) {
  const side = context.canvas.width;
  const [left, baseline] = [SIZE, 2 * SIZE];
  // A combining mark is drawn after a no-break space. On its own, the browser would add a dotted circle to it.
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
    // After receiving a font, the game asks again for any letters that it still lacks.
    if (await handOverHangul()) return;
  }
  await hangulHandedOver;
  const canvas = Object.assign(document.createElement("canvas"), { width: 3 * SIZE, height: 3 * SIZE });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.font = `500 ${SIZE}px system-ui, sans-serif`;
  const glyphs = [...letters].map((letter) => trace(letter, context));
  tellBytes("font", `page ${++fontCount}`, trueType(glyphs, SIZE));
}
