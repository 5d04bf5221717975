/** Rules in words. None of them names what the scoring does not have. */

import { listOf, signed, t } from "../platform/i18n.svelte";
import {
  dealsName,
  endsBlind,
  type House,
  handsOf,
  hasGrasshoppers,
  houseOf,
  type Rules,
  scoringName,
  scoringOf,
  seenHands,
  withHouse,
} from "../rules";
import { handsText } from "./hands";

export const pointsInWords = (count: number) => t("ui-point-count", { count, shown: signed(count) });

export const lengthInWords = (rules: Rules) =>
  t("pad-length-of", { rounds: handsOf(rules).length, count: rules.max_hand });

/** Round by round, so that any two that differ read differently. */
export const handsInWords = (rules: Rules) =>
  [handsText(seenHands(rules)), endsBlind(rules) && t("ui-blind-round")].filter(Boolean).join(" + ");

export const bidsInWords = ({ bids }: House) => t(bids === "uneven" ? "house-uneven-about" : "house-free-about");

export function scoringTitle(rules: House): string {
  const name = scoringName(rules);
  return name
    ? t(`house-scoring-${name}`)
    : `${t("house-own-scoring")} (${Object.values(scoringOf(rules)).join(", ")})`;
}

/** What a kept zero, another kept bid and a miss bring. */
export function outcomesInWords(rules: House): Record<"zero" | "kept" | "missed", string> {
  const { zero, kept, per_trick, missed_per_trick, per_trick_off } = scoringOf(rules);
  const missed = [
    missed_per_trick ? t("house-each-trick", { points: pointsInWords(missed_per_trick) }) : [],
    per_trick_off ? t("house-each-off", { points: pointsInWords(-per_trick_off) }) : [],
    hasGrasshoppers(rules) ? t("table-grasshopper") : [],
  ].flat();
  return {
    zero: pointsInWords(zero),
    kept: per_trick ? t("house-and-each", { points: pointsInWords(kept), each: per_trick }) : pointsInWords(kept),
    missed: missed.length ? listOf(missed) : pointsInWords(0),
  };
}

/** A few words for each thing that is not the rulebook's. */
export function houseInShort(rules: Rules): string[] {
  const { hands, bids, scoring } = houseOf(rules) ?? {};
  const name = dealsName(rules);
  const deals = name
    ? `${t(`house-deals-${name}`)} (${handsText(seenHands(rules))})`
    : t("house-hands-are", { hands: handsText(seenHands(rules)) || 1 });
  return [
    hands ? deals : [],
    endsBlind(rules) ? [] : t("house-no-blind"),
    bids ? t("house-uneven") : [],
    scoring ? scoringTitle(rules) : [],
  ].flat();
}

/** For what adds up several games. */
export const houseTitle = (house?: House | null) =>
  houseInShort(withHouse(house)).join(" · ") || t("house-scoring-rulebook");
