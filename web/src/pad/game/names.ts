/** Names as the server and `grasshopper score` accept them. */

import { t } from "../../lib/platform/i18n.svelte";

export const MAX_NAME_LENGTH = 40;

export const normalizeName = (typed: string) =>
  typed
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .replace(/^[ \u200b\u200e\u200f\u2060]+|[ \u200b\u200e\u200f\u2060]+$/g, "")
    .normalize("NFC");

/** Joiners and tags that make one emoji of several do show, and are the first group. */
const INVISIBLE =
  /(\p{Extended_Pictographic}(?:[\ufe0f\p{Emoji_Modifier}]?\u200d\p{Extended_Pictographic}|[\u{e0020}-\u{e007f}]+\u{e007f})+)|[\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu;

const visible = (name: string) =>
  name
    .replace(INVISIBLE, (_, emoji = "") => emoji.replaceAll("\ufe0f", ""))
    .replace(/\s+/g, " ")
    .trim();

/** Equal for two names that differ only in case or Unicode form. Stored merges are filed under it. */
export const spellingKey = (name: string) => name.normalize("NFKC").toLowerCase().toUpperCase();

/** Equal for two names that read the same: invisible characters make no difference either. */
export const nameKey = (name: string) => spellingKey(visible(name) || name);

/** The first seat whose name is invalid, and why. */
export function nameProblem(names: readonly string[]): { seat: number; text: string } | null {
  const keys = names.map(nameKey);
  for (const [seat, name] of names.entries()) {
    if (!visible(name)) return { seat, text: t("name-empty") };
    if ([...name].length > MAX_NAME_LENGTH) return { seat, text: t("name-too-long", { limit: MAX_NAME_LENGTH }) };
    if (keys.indexOf(keys[seat]) < seat) return { seat, text: t("pad-name-twice", { name }) };
  }
  return null;
}
