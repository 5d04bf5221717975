/** A club's game in words. A page that an earlier release stored has neither `bots` nor `caveats`. */

import { t } from "../../lib/platform/i18n.svelte";
import { nameIn } from "../clubs";
import type { ClubView, GameSummary } from "../types";

export const seatNames = ({ players, bots }: GameSummary) =>
  players.map((name, seat) => (bots?.[seat] ? t("club-bot-seat", { name }) : name));

export function marksOf(view: ClubView, { caveats, taken_out, taken_out_by }: GameSummary): string[] {
  const marks = caveats?.map((mark) => t(`club-mark-${mark}`)) ?? [];
  const name = nameIn(view, taken_out_by ?? "") || t("club-former-member");
  return taken_out ? [...marks, t("club-taken-out-by", { name })] : marks;
}
