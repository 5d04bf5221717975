/** The coach's numbers and codes, in the player's language. */

import { cardName } from "../lib/cards/cards";
import { canSay, language, t } from "../lib/platform/i18n.svelte";
import type { Move, Schemas } from "../net/types";
import type { Decision, Moment, Reason } from "./types";

export function points(value: number, digits = 1, sign = false): string {
  const format = new Intl.NumberFormat(language(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: sign ? "exceptZero" : "negative",
  });
  return format.format(value).replace("-", "−");
}

export const percent = (chance: number) => new Intl.NumberFormat(language(), { style: "percent" }).format(chance);

/** A stored mistake may hold a reason from another release. */
export const reasonText = ({ code, details }: Reason) =>
  canSay(code, details) ? t(code, details) : t("reason-best-on-average");

/** In whole points. Luck comes from the other rounded figures, so that they add up. */
export function rounded(account: Schemas["Account"]) {
  const [par, loss] = [Math.round(account.par), Math.round(account.loss)];
  return { round: account.round, par, luck: account.points - par + loss, choices: 0 - loss, points: account.points };
}

export const moveName = (move: Move) => (typeof move === "number" ? t("review-bid", { bid: move }) : cardName(move));

export const momentOf = ({ round, trick }: Pick<Decision, "round" | "trick">): Moment => ({
  round,
  trick: trick ?? 0,
});

export const momentName = ({ round, trick }: Moment) =>
  trick ? t("review-at-trick", { round, trick }) : t("review-at-bidding", { round });

/** As in chess, so that a verdict never rests on its colour. */
export const MARKS = { best: "!", fine: "✓", slip: "?!", mistake: "?", blunder: "??" } as const;

export function marksOf(made: Move, verdict: Decision["verdict"], best: Move) {
  const marks: Record<Move, Decision["verdict"]> = {};
  marks[made] = verdict;
  if (verdict !== "fine") marks[best] = "best";
  return marks;
}
