/** What differs between a game at one sitting and a slow one. */

import { language, t } from "../../lib/platform/i18n.svelte";
import { type Rules, withLength } from "../../lib/rules";
import type { TableView } from "../../net/types";

export type Pace = TableView["pace"];

const HOUR = 3600;
const DAY = 24 * HOUR;
const CLOCKS = { live: [30, 60, 120], slow: [12 * HOUR, DAY, 3 * DAY] };
/** After this long, the server lets the others seat a stand-in. */
const PATIENCE = 2 * DAY;
const SUGGESTED_MAX_HAND = 3;

/** The rules to suggest on changing to this pace. */
export const rulesFor = (pace: Pace, rules: Rules): Rules =>
  pace === "slow" ? withLength(rules, Math.min(rules.max_hand, SUGGESTED_MAX_HAND)) : rules;

/** "3 days", "12 hours" or "5 minutes". */
export function duration(seconds: number, unitDisplay: "long" | "narrow" = "long"): string {
  const inDays = seconds >= 2 * DAY || seconds === DAY;
  const [unit, size] = inDays ? ["day", DAY] : seconds >= HOUR ? ["hour", HOUR] : ["minute", 60];
  return Math.round(seconds / size).toLocaleString(language(), { style: "unit", unit, unitDisplay });
}

export const isLong = (seconds: number) => seconds > 600;

export function clockName(seconds: number | null): string {
  if (!seconds) return t("together-clock-none");
  return isLong(seconds) ? duration(seconds) : t("together-clock-seconds", { seconds });
}

export const clocksFor = (pace: Pace, present: number | null) => [...new Set([null, ...CLOCKS[pace], present])];

/** For how many seconds a slow game has waited for this seat, if that is too long. */
export function overdue(view: TableView, seat: number): number | null {
  if (view.pace !== "slow" || view.to_move !== seat || !view.turn_since) return null;
  const waited = Date.now() / 1000 - view.turn_since;
  return waited >= PATIENCE ? waited : null;
}
