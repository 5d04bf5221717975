/** Which of this browser's finished games show how somebody plays unaided. */

import { whoIs } from "../history/family.svelte";
import type { ScreenGame } from "../history/game";
import { days } from "../history/shelves";
import { finishedGames } from "../history/tables";

export const REASONS = ["hints", "practice", "substitute", "maybe-hints", "unavailable"] as const;
export type Reason = (typeof REASONS)[number];

export interface OwnGame {
  game: ScreenGame;
  seat: number;
}

/** One person's, under any of their names, the latest first. Reactive. */
export function gamesOf(name: string): OwnGame[] {
  const person = whoIs(name);
  return finishedGames()
    .filter(({ rounds }) => rounds.length)
    .flatMap((game) => game.table.seats.map((seat) => ({ game, seat })))
    .filter(({ game, seat }) => whoIs(game.players[seat]) === person);
}

export function whyLeftOut({ game, seat }: OwnGame): Reason | null {
  const { hinted, practice, code, caveats } = game.table;
  if (hinted?.includes(seat)) return "hints";
  if (practice || days.get(code)?.secondTry) return "practice";
  if (caveats?.includes("substitute") || game.bots?.[seat]) return "substitute";
  // Hints are allowed in every game against bots, and earlier releases did not note who took one.
  return !hinted && (caveats?.includes("hints") ?? true) ? "maybe-hints" : null;
}
