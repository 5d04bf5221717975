/** A game's finished rounds, as `grasshopper replay --json` prints them. Lists go by seat. */

export interface SheetRound {
  bids: number[];
  tricks: number[];
  points: number[];
  grasshoppers: boolean[];
}

export interface Result {
  players: string[];
  rounds: SheetRound[];
  totals: number[];
  finished: boolean;
  winners: number[];
}

export interface Standing {
  seat: number;
  name: string;
  /** Equal totals share a place. */
  place: number;
  points: number;
  grasshoppers: number;
  total: number;
}

const sum = (values: number[]) => values.reduce((all, each) => all + each, 0);

/** By seat. */
export function standings({ players, rounds, totals }: Result): Standing[] {
  return players.map((name, seat) => ({
    seat,
    name,
    place: 1 + totals.filter((total) => total > totals[seat]).length,
    points: sum(rounds.map((round) => round.points[seat])),
    grasshoppers: rounds.filter((round) => round.grasshoppers[seat]).length,
    total: totals[seat],
  }));
}

export const ranking = (result: Result) => standings(result).sort((one, other) => one.place - other.place);

/** By seat, the total from before the first round to after the last. A grasshopper's cost is read off the totals. */
export function runningTotals(result: Result): number[][] {
  return standings(result).map(({ seat, points, grasshoppers, total }) => {
    const cost = grasshoppers && (points - total) / grasshoppers;
    const net = result.rounds.map((round) => round.points[seat] - (round.grasshoppers[seat] ? cost : 0));
    return [0, ...net.map((_, index) => sum(net.slice(0, index + 1)))];
  });
}
