/** Which of this browser's finished games show how somebody plays unaided. */

import { dayAt } from "../coach/days";
import type { StoredGame } from "../net/games";

export const REASONS = ["hints", "practice", "substitute", "maybe-hints", "unavailable"] as const;
export type Reason = (typeof REASONS)[number];

export interface OwnGame {
  game: StoredGame;
  seat: number;
}

/** By player, since a family shares its tablet. The order of `games` is kept. */
export function byPlayer(games: StoredGame[]): Map<string, OwnGame[]> {
  const found = new Map<string, OwnGame[]>();
  for (const game of games.filter(({ phase, rounds }) => phase === "finished" && rounds.length)) {
    for (const seat of game.seats) {
      found.set(game.players[seat], [...(found.get(game.players[seat]) ?? []), { game, seat }]);
    }
  }
  return found;
}

export function whyLeftOut({ game, seat }: OwnGame): Reason | null {
  const hinted = game.record?.hinted;
  if (hinted?.includes(seat)) return "hints";
  if (game.practice || dayAt(game.code).read()?.secondTry) return "practice";
  if (game.caveats?.includes("substitute")) return "substitute";
  // Hints are allowed in every game against bots, and earlier releases did not note who took one.
  return !hinted && (game.caveats?.includes("hints") ?? true) ? "maybe-hints" : null;
}
