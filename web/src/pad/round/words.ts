/** What the pad says about a round, on the screen and to screen readers alike. */

import { t } from "../../lib/platform/i18n.svelte";
import { isBlindRound } from "../../lib/rules";
import {
  type Cell,
  type Draft,
  dealerOf,
  isFilled,
  isSlip,
  leaderOf,
  type PadGame,
  rulesOf,
  seatsOf,
  sizesOf,
} from "../game/game";
import { sum } from "../game/rules";

export const sizeOf = (game: PadGame) => sizesOf(game)[game.rounds.length];

export const isBlind = (game: PadGame) => isBlindRound(rulesOf(game), game.rounds.length);

export const dealText = (game: PadGame) => (isBlind(game) ? t("pad-blind") : t("pad-deal", { count: sizeOf(game) }));

export const dealerText = (game: PadGame) => t("pad-deals", { name: game.players[dealerOf(game, game.rounds.length)] });

export function leaderText(game: PadGame): string {
  const leader = leaderOf(game);
  // Under the other rule the lead moves on with each trick, which the pad knows only if they are marked.
  const onlyFirst = game.lead === "winner" && game.lastTaker === null && sizeOf(game) > 1;
  if (leader === null) return "";
  return t(onlyFirst ? "pad-leads-first" : "pad-leads", { name: game.players[leader] });
}

export function balanceOf(game: PadGame): { kind: string; text: string } | null {
  const { bids } = game.open;
  if (bids.every((bid) => bid === null)) return null;
  const excess = sum(bids) - sizeOf(game);
  if (excess > 0) return { kind: "over", text: t("pad-bids-over", { count: excess }) };
  if (!isFilled(bids, seatsOf(game)))
    return { kind: "open", text: t("pad-bids-so-far", { sum: sum(bids), size: sizeOf(game) }) };
  if (excess < 0) return { kind: "under", text: t("pad-bids-under", { count: -excess }) };
  if (isSlip(game, game.open, game.rounds.length)) return { kind: "over", text: t("house-slip") };
  return { kind: "even", text: t("pad-bids-even") };
}

export const cellName = (game: PadGame, { column, seat }: Cell) =>
  t(`pad-cell-${column}`, { name: game.players[seat] });

export const question = (game: PadGame, { column, seat }: Cell) => t(`pad-ask-${column}`, { name: game.players[seat] });

/** Null while the tricks add up, or are not all written. */
export const mismatchOf = ({ tricks }: Draft, size: number, seats: number[]) =>
  isFilled(tricks, seats) && sum(tricks) !== size ? t("pad-tricks-mismatch", { sum: sum(tricks), size }) : null;
