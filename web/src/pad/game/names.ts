/** Names as the server and `grasshopper score` accept them. */

import { t } from "../../lib/platform/i18n.svelte";

export const MAX_NAME_LENGTH = 40;

export const normalizeName = (typed: string) =>
  typed
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/^[ \u200b\u200e\u200f\u2060]+|[ \u200b\u200e\u200f\u2060]+$/g, "")
    .normalize("NFC");

/** Equal for two names that differ only in case or Unicode form. */
export const nameKey = (name: string) => name.normalize("NFKC").toLowerCase().toUpperCase();

/** The first seat whose name is invalid, and why. */
export function nameProblem(names: readonly string[]): { seat: number; text: string } | null {
  const keys = names.map(nameKey);
  for (const [seat, name] of names.entries()) {
    if (!/[^\p{Cf}\s]/u.test(name)) return { seat, text: t("name-empty") };
    if ([...name].length > MAX_NAME_LENGTH) return { seat, text: t("name-too-long", { limit: MAX_NAME_LENGTH }) };
    if (keys.indexOf(keys[seat]) < seat) return { seat, text: t("pad-name-twice", { name }) };
  }
  return null;
}
