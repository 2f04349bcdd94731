// The pictures among what an activity saved, as `ui.pack` and `digits.to_hex` write them.

import "./saved-pictures.css";
import { Ink } from "../output/figures/Pictures";
import { clipped } from "./text";
import { classWords as words } from "./words";

/** A hexadecimal digit for each pixel. A shorter text is likelier to be a number or a digest. */
const PIXELS = /^[\da-f]{144,4096}$/;
const MOST_PICTURES = 200;

export type Picture = string | [label: string | number, pixels: string];

function isSquare(pixels: unknown): boolean {
  return (
    typeof pixels === "string" && PIXELS.test(pixels) && Number.isInteger(Math.sqrt(pixels.length))
  );
}

export function isPicture(value: unknown): value is Picture {
  if (!Array.isArray(value)) return isSquare(value);
  const [label, pixels] = value;
  const isLabel = typeof label === "number" || (typeof label === "string" && !isSquare(label));
  return value.length === 2 && isLabel && isSquare(pixels);
}

export function SavedPictures({ saved }: { saved: Picture[] }) {
  return (
    <div class="ac-saved-pictures">
      {saved.slice(0, MOST_PICTURES).map((picture, index) => {
        const [label, pixels] = typeof picture === "string" ? ["", picture] : picture;
        return (
          <div key={index}>
            <div role="img" aria-label={words.drawing}>
              <Ink width={Math.sqrt(pixels.length)} ink={pixels.replace(/./g, "$&$&")} />
            </div>
            {clipped(String(label))}
          </div>
        );
      })}
      {saved.length > MOST_PICTURES && words.cutShort}
    </div>
  );
}
