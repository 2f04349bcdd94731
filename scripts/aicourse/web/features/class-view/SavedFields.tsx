// What an activity saved, field by field.

import { plain } from "@web/base/format";
import { Fragment } from "preact";
import { fieldWords } from "./field-words";
import { isPicture, type Picture, SavedPictures } from "./SavedPictures";
import { clipped } from "./text";
import { classWords as words } from "./words";

const MOST_FIELDS = 300;

type Field = [path: string, shown: string | Picture[]];

/** Every value that an activity saved, with the path to it. */
export function fieldsOf(value: unknown, path: string[] = []): Field[] {
  if (value === null || value === "") return [];
  const pictures = isPicture(value) ? [value] : value;
  if (Array.isArray(pictures) && pictures.length > 0 && pictures.every(isPicture))
    return [[path.join(" › "), pictures]];
  if (typeof value === "boolean") return fieldsOf(value ? words.yes : words.no, path);
  if (typeof value !== "object") return [[path.join(" › "), String(value)]];
  const entries = Object.entries(value).slice(0, MOST_FIELDS + 1);
  if (!Array.isArray(value))
    return entries.flatMap(([key, inner]) =>
      fieldsOf(inner, [...path, ...key.split(" › ").map((part) => fieldWords.get(part) ?? part)]),
    );
  if (value.every((each) => typeof each !== "object")) return fieldsOf(value.join(", "), path);
  return entries.flatMap(([, inner], place) => fieldsOf(inner, [...path, plain(place + 1)]));
}

export function SavedFields({ value }: { value: unknown }) {
  const fields = fieldsOf(value);
  return (
    <>
      <dl class="ac-class-fields">
        {fields.slice(0, MOST_FIELDS).map(([path, shown], index) => (
          <Fragment key={index}>
            <dt>{clipped(path)}</dt>
            <dd translate={false}>
              {typeof shown === "string" ? clipped(shown) : <SavedPictures saved={shown} />}
            </dd>
          </Fragment>
        ))}
      </dl>
      {fields.length > MOST_FIELDS && <div class="ac-caption">{words.cutShort}</div>}
    </>
  );
}
