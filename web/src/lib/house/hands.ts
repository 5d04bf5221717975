/** Hand sizes as people type them: `3 3 5 5`, or `1-7 7-1`. */

import { t } from "../platform/i18n.svelte";
import { isWithin, MAX_HAND, MAX_ROUNDS } from "../rules";

const SHORTEST_RANGE = 4;

export function handsText(hands: number[]): string {
  if (!hands.length) return "";
  const step = Math.sign(hands[1] - hands[0]) || 1;
  let end = 1;
  while (hands[end] === hands[0] + end * step) end++;
  const [first, used] = end < SHORTEST_RANGE ? [hands[0], 1] : [`${hands[0]}-${hands[end - 1]}`, end];
  return `${first} ${handsText(hands.slice(used))}`.trim();
}

/** The hands before any blind round, or why there can be no such game. */
export function readHands(typed: string, blind: boolean): number[] | string {
  const hands: number[] = [];
  for (const part of typed.replace(/\s*[-–—]\s*/g, "-").match(/[^\s,;.]+/g) ?? []) {
    const ends = part.split("-").map(Number);
    if (ends.length > 2 || !ends.every((size) => isWithin(size, 1, MAX_HAND))) {
      return t("house-hands-size", { found: part.slice(0, 20), highest: MAX_HAND });
    }
    const [from, to = from] = ends;
    hands.push(...Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => from + index * Math.sign(to - from)));
  }
  const count = hands.length + Number(blind);
  return isWithin(count, 1, MAX_ROUNDS) ? hands : t("house-hands-count", { count, highest: MAX_ROUNDS });
}
