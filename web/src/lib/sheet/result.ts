/** A game's finished rounds, as `grasshopper replay --json` prints them. Lists go by seat. */

import { signed } from "../platform/i18n.svelte";
import { hasGrasshoppers, type Rules, scoringOf } from "../rules";

export interface SheetRound {
  /** Null for whoever was not there, and for a missed bid that nobody wrote down. */
  bids: (number | null)[];
  tricks: (number | null)[];
  points: number[];
  /** Every missed bid, whatever it costs. */
  grasshoppers: boolean[];
}

export interface Result {
  rules: Rules;
  players: string[];
  rounds: SheetRound[];
  totals: number[];
  finished: boolean;
  winners: number[];
  /** The points that each started on, if anybody has any. */
  start?: number[];
}

export interface Standing {
  seat: number;
  name: string;
  /** Equal totals share a place, and whoever has left has none. */
  place: number | null;
  /** With any points to start on. */
  points: number;
  grasshoppers: number;
  total: number;
}

/** A round's points as a sheet has them: `2-` marks a grasshopper. */
export const written = (rules: Rules, points: number, isMissed: boolean) =>
  signed(points) + (isMissed && hasGrasshoppers(rules) ? "-" : "");

const sum = (values: number[]) => values.reduce((all, each) => all + each, 0);

/** By seat. */
export function standings({ players, rounds, totals, start }: Result): Standing[] {
  const stayed = (seat: number) => rounds.at(-1)?.tricks[seat] !== null;
  return players.map((name, seat) => ({
    seat,
    name,
    place: stayed(seat) ? 1 + totals.filter((total, other) => stayed(other) && total > totals[seat]).length : null,
    points: (start?.[seat] ?? 0) + sum(rounds.map((round) => round.points[seat])),
    grasshoppers: rounds.filter((round) => round.grasshoppers[seat]).length,
    total: totals[seat],
  }));
}

export const ranking = (result: Result) =>
  standings(result).sort((one, other) => Number(!one.place) - Number(!other.place) || other.total - one.total);

/** By seat, the total from before the player's first round to after their last. */
export function runningTotals(result: Result): (number | null)[][] {
  const cost = scoringOf(result.rules).grasshopper;
  return result.players.map((_, seat) => {
    const net = result.rounds.map((round) => round.points[seat] - (round.grasshoppers[seat] ? cost : 0));
    const played = (index: number) => typeof result.rounds[index]?.tricks[seat] === "number";
    const first = result.start?.[seat] ?? 0;
    return [0, ...net].map((_, count) =>
      played(count - 1) || played(count) ? first + sum(net.slice(0, count)) : null,
    );
  });
}
