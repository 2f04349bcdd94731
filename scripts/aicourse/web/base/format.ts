// Numbers, lists and dates, as the page's language writes them.

declare global {
  /** A locale that writes numbers as the language does, and its ways to join "{0}" and "{1}". */
  var aicourseStandIn:
    | { locale: string; conjunction: string; disjunction: string; always: boolean }
    | undefined;
}

/** Undefined outside a page, where the machine's own is used. */
export const language = globalThis.window?.aicourseSettings?.language;

/** Chromium has no formats for Nepali, and would use those of its own language. */
const standIn =
  globalThis.aicourseStandIn?.always ||
  (globalThis.aicourseStandIn && Intl.NumberFormat.supportedLocalesOf(language).length === 0)
    ? globalThis.aicourseStandIn
    : undefined;
const locale = standIn?.locale ?? language;

const numberFormats = new Map<string, Intl.NumberFormat>();

function formatted(value: number, options: Intl.NumberFormatOptions): string {
  // Making a format takes far longer than using one.
  const key = JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, options);
  numberFormats.set(key, format);
  return format.format(value).replace("-", "−");
}

/** With thousands separated and no trailing zeros: 2,227.5. */
export function plain(value: number): string {
  return formatted(value, { maximumSignificantDigits: 10 });
}

export function fixed(value: number, decimals: number): string {
  // Intl would round 1.005 up, where Python rounds it down. Adding 0 takes the sign from −0.
  const rounded = Number(value.toFixed(decimals)) + 0;
  return formatted(rounded, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** To two digits, 0.000204 is 0.00020. */
export function significant(value: number, digits: number): string {
  return formatted(value, { minimumSignificantDigits: digits, maximumSignificantDigits: digits });
}

export function percent(share: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return formatted(share, { style: "percent", ...digits });
}

/** With no trailing zeros: 5% or 0.0001%. */
export function plainPercent(share: number): string {
  return formatted(share, { style: "percent", maximumSignificantDigits: 10 });
}

/** "A, B and C". A "disjunction" is "A, B or C", and a "unit" is "A, B, C". */
export function list(items: Iterable<string>, type: Intl.ListFormatType = "conjunction"): string {
  if (!standIn) return new Intl.ListFormat(locale, { type }).format(items);
  const all = [...items];
  if (type === "unit" || all.length < 2) return all.join(", ");
  const halves = [all.slice(0, -1).join(", "), all.at(-1)];
  return standIn[type].replace(/\{([01])\}/g, (_, half) => halves[half] ?? "");
}

export function date(time: number, options: Intl.DateTimeFormatOptions): string {
  // The stand-in's names for months, and its "pm", are English.
  const inFigures = { dateStyle: "short", hourCycle: "h23" } as const;
  return new Date(time).toLocaleString(locale, standIn ? { ...options, ...inFigures } : options);
}

let collator: Intl.Collator | undefined;

/** For sorting: letter case does not count, and "Pupil 2" comes before "Pupil 10". */
export function compareText(one: string, other: string): number {
  collator ??= new Intl.Collator(locale, { numeric: true, sensitivity: "accent" });
  return collator.compare(one, other);
}
