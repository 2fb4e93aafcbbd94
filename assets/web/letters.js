// Fonts for letters that the game's own fonts lack.
//
// The fonts for Hangul, and for Greek, Cyrillic and the rest of Latin, are fetched only when there are such letters to
// show. A page cannot read the system's fonts, but it can draw with them. So any other letter is drawn on a canvas, and
// its pixels become a small font.

import { tellBytes } from "./news.js";
import { trueType } from "./truetype.js";

/**
 * The letters that each pair of fonts is for, and its files by the names that the game knows them by. `fetched` and
 * `handedOver` are set once those have begun.
 * @typedef {{
 *   letters: RegExp,
 *   files: Record<string, string>,
 *   fetched?: Promise<[string, Uint8Array][]>,
 *   handedOver?: Promise<boolean>,
 * }} Script
 */

/** @type {Script} */
const HANGUL = {
  letters: /\p{Script=Hangul}/u,
  files: { hangul: "ParbotSans-Hangul.otf", "hangul-bold": "ParbotSans-HangulBold.otf" },
};
/** @type {Script} */
const ALPHABETS = {
  letters: /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Inherited}]/u,
  files: { alphabets: "ParbotSans-Medium.otf", "alphabets-bold": "ParbotSans-Bold.otf" },
};

/** The size at which letters are drawn, in pixels. The canvas has a margin of the same size on every side. */
const SIZE = 128;

let fontCount = 0;

/** @type {(entry: [string, string]) => Promise<[string, Uint8Array]>} */
async function fetchFont([name, file]) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return [name, new Uint8Array(await response.arrayBuffer())];
}

/**
 * Starts fetching a script's fonts. If that fails there are none, and its letters are drawn like any others.
 * @param {Script} script
 */
function fetchFonts(script) {
  script.fetched ??= Promise.all(Object.entries(script.files).map(fetchFont)).catch(() => []);
  return script.fetched;
}

/**
 * Sends a script's fonts to the game, if they are being fetched. Resolves to whether they arrived.
 * @param {Script} script
 */
function handOver(script) {
  script.handedOver ??= script.fetched?.then((fonts) => {
    for (const [name, bytes] of fonts) tellBytes("font", name, bytes);
    return fonts.length > 0;
  });
  return script.handedOver;
}

export const fetchHangul = () => fetchFonts(HANGUL);
export const handOverHangul = () => handOver(HANGUL);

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
  for (const script of [HANGUL, ALPHABETS]) {
    if (script.letters.test(letters) && !script.handedOver) {
      fetchFonts(script);
      // After receiving a font, the game asks again for any letters that it still lacks.
      if (await handOver(script)) return;
    }
    await script.handedOver;
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: 3 * SIZE, height: 3 * SIZE });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.font = `500 ${SIZE}px system-ui, sans-serif`;
  const glyphs = [...letters].map((letter) => trace(letter, context));
  tellBytes("font", `page ${++fontCount}`, trueType(glyphs, SIZE));
}
