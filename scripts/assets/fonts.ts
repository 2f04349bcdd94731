// Cuts fonts down to what the course uses.

import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import subsetFont from "subset-font";

/** School mathematics is a fifth of the font. A browser takes other signs from the laptop's own. */
const RANGES: Record<string, [number, number]> = {
  latin: [0x20, 0xff],
  accents: [0x2c6, 0x30c],
  greek: [0x391, 0x3f5],
  punctuation: [0x2010, 0x2064],
  letterlike: [0x2102, 0x2124],
  arrows: [0x2190, 0x2195],
  doubleArrows: [0x21d0, 0x21d5],
  operators: [0x2200, 0x22c5],
  dots: [0x22ee, 0x22f1],
  floors: [0x2308, 0x230b],
  angleBrackets: [0x27e8, 0x27e9],
  italicLatin: [0x1d434, 0x1d467],
  italicGreek: [0x1d6e2, 0x1d71b],
};

const characters = Object.values(RANGES).flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
);

const WEIGHTS = { wght: { min: 400, max: 700 } };
/** So that a font for words keeps every letter that it has. */
const anyLetter = String.fromCodePoint(...Array.from({ length: 0xd800 }, (_, code) => code));

function smaller(path: string): Promise<Buffer> {
  const font = readFileSync(path);
  const targetFormat = "woff2";
  if (path.includes("math")) return subsetFont(font, characters.join(""), { targetFormat });
  // Code is never drawn with ligatures, which are half of its font.
  const noLayoutClosure = path.includes("mono");
  return subsetFont(font, anyLetter, { targetFormat, variationAxes: WEIGHTS, noLayoutClosure });
}

export const smallerFonts: Plugin = {
  name: "smaller-fonts",
  setup(build) {
    build.onLoad({ filter: /(math|wght)-[\w-]+\.woff2$/ }, async ({ path }) => ({
      contents: await smaller(path),
      loader: "binary",
    }));
  },
};
