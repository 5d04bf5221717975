/** Every visible word, from the same Fluent files that the terminal reads. */

import loaders from "virtual:messages";
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { LANGUAGES, type Language, settings } from "./settings.svelte";

let loaded = $state.raw<{ language: Language; bundle: FluentBundle; parts: number } | null>(null);
let needsWhole = false;

function wanted(): Language {
  if (settings.language !== "auto") return settings.language;
  const wishes = navigator.languages.map((wish) => wish.slice(0, 2).toLowerCase() as Language);
  return wishes.find((wish) => LANGUAGES.includes(wish)) ?? "en";
}

/** Fetch the language that the settings or the browser ask for, and no other. The start page needs only a part. */
export async function loadLanguage(whole = false): Promise<void> {
  needsWhole ||= whole;
  const language = wanted();
  const { start, rest } = loaders[language];
  const sources = await Promise.all(needsWhole ? [start(), rest()] : [start()]);
  const hasIt = language === loaded?.language && loaded.parts >= sources.length;
  if (hasIt || (loaded && language !== wanted())) return;
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const source of sources) bundle.addResource(new FluentResource(source.default));
  loaded = { language, bundle, parts: sources.length };
  document.documentElement.lang = language;
}

/** The language on screen. */
export const language = (): Language => loaded?.language ?? "en";

type Details = Record<string, FluentVariable>;

const [ISOLATE, END_ISOLATE] = String.fromCharCode(0x2068, 0x2069);
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Within other text, a right-to-left name would take the numbers and names beside it along. */
export const isolated = (text: string) => (RIGHT_TO_LEFT.test(text) ? ISOLATE + text + END_ISOLATE : text);

function format(id: string, given: Details = {}) {
  const details = { ...given };
  for (const [name, value] of Object.entries(given)) if (typeof value === "string") details[name] = isolated(value);
  const pattern = loaded?.bundle.getMessage(id)?.value;
  const errors: Error[] = [];
  const text = pattern && loaded?.bundle.formatPattern(pattern, details, errors);
  return { text, errors, whole: !!text && !errors.length };
}

/** The message with this id. It is reactive: what shows it follows a switch of language. */
export function t(id: string, details?: Details): string {
  const { text, errors, whole } = format(id, details);
  if (!whole) console.error(`Cannot format the message ${id}`, ...errors);
  return text || id;
}

/** Whether there is such a message, and these details are all that it needs. */
export const canSay = (id: string, details?: Details) => format(id, details).whole;

/** "Ann, Bo and Cy". */
export const listOf = (items: readonly string[]) => new Intl.ListFormat(language()).format(items.map(isolated));

/** A number with a real minus sign, which cannot be taken for the grasshopper's mark. */
export const signed = (value: number) => String(value).replace("-", "−");

/** An average, or a dash where there is none. */
export const decimal = (value: number | null) =>
  value?.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 }).replace("-", "−") ?? "–";

/** "Ann 31, Bo −4". */
export const namesAndTotals = (names: readonly string[], totals: readonly number[]) =>
  names.map((name, seat) => `${isolated(name)}\u00a0${signed(totals[seat])}`).join(", ");
