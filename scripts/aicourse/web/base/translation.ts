// Looks sentences up in the page's catalogue. docs/maintain/translation.md has the rules.

import { language, plain } from "./format";

/** A number is written as the language writes it. Give a string for one that must stay as it is. */
type Values = Record<string, string | number>;

declare global {
  /** By the English. A plural has a sentence for each of the language's forms. */
  var aicourseCatalogue: Record<string, string | Record<string, string>> | undefined;
}

/** Made when first needed, which an English page never does: it takes a while. */
let forms: Intl.PluralRules | undefined;

function formOf(count: number): string {
  forms ??= new Intl.PluralRules(language);
  return forms.select(count);
}

function fill(sentence: string, values: Values): string {
  return sentence.replace(/\{(\w+)\}/g, (slot, name) => {
    const value = Object.hasOwn(values, name) ? (values[name] ?? slot) : slot;
    return typeof value === "number" ? plain(value) : value;
  });
}

function lookUp(key: string, english: string, values: Values): string {
  const found = globalThis.aicourseCatalogue?.[key];
  return fill(typeof found === "string" ? found : english, values);
}

/** `t("Yes, I am {name}", { name })` */
export function t(english: string, values: Values = {}): string {
  return lookUp(english, english, values);
}

/** For English that means different things in different places, such as "Right". */
export function inContext(context: string, english: string, values: Values = {}): string {
  return lookUp(`${context}\u0004${english}`, english, values);
}

/** A name from one of the files that locales/names.py lists. Any other stays as it is. */
export function named(file: string, name: string): string {
  return lookUp(`${file}\u0004${name}`, name, {});
}

/** A sentence that is saved. It is looked up when it is shown, in the language of that page. */
export interface Deferred {
  english: string;
  values: Values;
}

export function deferred(english: string, values: Values = {}): Deferred {
  return { english, values };
}

export function inWords({ english, values }: Deferred): string {
  return lookUp(english, english, values);
}

/** `plural("{count} place", "{count} places", places)` */
export function plural(one: string, other: string, count: number, values: Values = {}): string {
  const found = globalThis.aicourseCatalogue?.[one];
  const translated = typeof found === "object" ? found[formOf(count)] : undefined;
  return fill(translated ?? (count === 1 ? one : other), { count, ...values });
}
