// Builds a minimal TrueType font, with only the tables that the game needs, from glyphs that are made of
// rectangles.

/**
 * Each box is its left, bottom, right and top.
 * @typedef {{code: number, advance: number, boxes: number[][]}} Glyph
 */

/** @type {(...numbers: number[]) => number[]} */
const shorts = (...numbers) => numbers.flatMap((number) => [(number >> 8) & 255, number & 255]);
/** @type {(...numbers: number[]) => number[]} */
const longs = (...numbers) => numbers.flatMap((number) => shorts(number >>> 16, number));

/** @type {(glyph: Glyph, side: number, pick: (a: number, b: number) => number) => number} */
const edge = ({ boxes }, side, pick) => boxes.reduce((found, box) => pick(found, box[side]), boxes[0]?.[side] ?? 0);

/**
 * Encodes a glyph for the `glyf` table, with one contour for each box. Each point is written as its offset from the
 * one before.
 * @type {(glyph: Glyph) => number[]}
 */
function outline(glyph) {
  if (glyph.boxes.length === 0) return [];
  const steps = (/** @type {number[]} */ values) =>
    values.flatMap((value, at) => shorts(value - (values[at - 1] ?? 0)));
  const xs = glyph.boxes.flatMap(([left, , right]) => [left, left, right, right]);
  const ys = glyph.boxes.flatMap(([, bottom, , top]) => [bottom, top, top, bottom]);
  const bounds = [Math.min, Math.min, Math.max, Math.max].map((pick, side) => edge(glyph, side, (a, b) => pick(a, b)));
  const lastPoints = glyph.boxes.flatMap((_, index) => shorts(4 * index + 3));
  const [noInstructions, allOnTheCurve] = [shorts(0), xs.map(() => 1)];
  return [
    shorts(glyph.boxes.length, ...bounds),
    lastPoints,
    noInstructions,
    allOnTheCurve,
    steps(xs),
    steps(ys),
  ].flat();
}

/** @type {(unsorted: Glyph[], unitsPerEm: number) => Uint8Array} */
export function trueType(unsorted, unitsPerEm) {
  const letters = [...unsorted].sort((a, b) => a.code - b.code);
  // In every font, the first glyph is the one drawn for a missing letter.
  const glyphs = [{ code: 0, advance: 0, boxes: [] }, ...letters];
  const outlines = glyphs.map(outline);
  const offsets = [0];
  for (const each of outlines) offsets.push(offsets.at(-1) + each.length);
  // The same proportions as the game's own font, so that letters from both share a baseline.
  const [ascent, descent] = [0.952, -0.241].map((part) => Math.round(part * unitsPerEm));
  const ranges = letters.flatMap(({ code }, index) => longs(code, code, index + 1));
  const tables = Object.entries({
    cmap: [shorts(0, 1, 3, 10), longs(12), shorts(12, 0), longs(16 + ranges.length, 0, letters.length), ranges].flat(),
    glyf: outlines.flat(),
    head: [
      longs(0x10000, 0, 0, 0x5f0f3cf5),
      shorts(0, unitsPerEm),
      longs(0, 0, 0, 0),
      shorts(0, 0, 0, 0, 0, 8, 2, 1, 0),
    ].flat(),
    hhea: [longs(0x10000), shorts(ascent, descent, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, glyphs.length)].flat(),
    hmtx: glyphs.flatMap((glyph) => shorts(glyph.advance, edge(glyph, 0, Math.min))),
    loca: longs(...offsets),
    maxp: [longs(0x5000), shorts(glyphs.length)].flat(),
  });
  const directory = [longs(0x10000), shorts(tables.length, 0, 0, 0)];
  let offset = 12 + 16 * tables.length;
  for (const [tag, bytes] of tables) {
    directory.push([...new TextEncoder().encode(tag)], longs(0, offset, bytes.length));
    offset += bytes.length;
  }
  return Uint8Array.from([...directory, ...tables.map(([, bytes]) => bytes)].flat());
}
