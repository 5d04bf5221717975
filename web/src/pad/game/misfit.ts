import { t } from "../../lib/platform/i18n.svelte";
import { scoringOf } from "../../lib/rules";
import { type PadGame, rulesOf, type Setup, sizesOf } from "./game";
import { sum } from "./rules";

function fitsHands({ rounds, open }: PadGame, sizes: number[]): boolean {
  const fitsOpen = [...open.bids, ...open.tricks].every((cell) => cell === null || cell <= sizes[rounds.length]);
  return fitsOpen && rounds.every((round, index) => sum(round.tricks) === sizes[index]);
}

/** Why what is written so far cannot stand under other rules, or null. */
export function misfitWith(game: PadGame, wanted: Setup): string | null {
  if (!fitsHands(game, sizesOf(wanted))) return t("pad-length-misfit");
  const [before, after] = [game, wanted].map((each) => scoringOf(rulesOf(each)).per_trick_off);
  if (before || !after) return null;
  // A sheet of points alone does not say by how much a bid was missed.
  for (const [index, { bids, tricks }] of game.rounds.entries()) {
    const name = game.players.find((_, seat) => bids[seat] === null && tricks[seat] !== null);
    if (name) return t("house-needs-bids", { round: index + 1, name });
  }
  return null;
}
