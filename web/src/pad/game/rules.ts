/** What a pad with no network has to know of a game. tests/scorepad/cases.json holds it to the Python's answers. */

import { netPoints, points, type Rules, scoringOf } from "../../lib/rules";
import type { Result } from "../../lib/sheet/result";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 7;
/** Of one game, with all who come and go. */
export const MAX_NAMES = 20;

/** A finished round, by seat. Whoever was not there has no tricks; a missed bid that nobody wrote down is null alone. */
export interface FinishedRound {
  bids: (number | null)[];
  tricks: (number | null)[];
}

export const sum = (numbers: readonly (number | null)[]) => numbers.reduce<number>((a, b) => a + (b ?? 0), 0);

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Those of `seats`, clockwise from the dealer's left. */
export const biddingOrder = (dealer: number, seats: readonly number[]) => [
  ...seats.filter((seat) => seat > dealer),
  ...seats.filter((seat) => seat <= dealer),
];

/** The seats whose cell is written. */
export const seatsWith = (cells: readonly (number | null)[]) =>
  range(cells.length).filter((seat) => cells[seat] !== null);

/** Among equal bids, whoever named it first. */
export const highestBidder = (bids: readonly (number | null)[], dealer: number) =>
  biddingOrder(dealer, seatsWith(bids)).reduce((best, seat) => ((bids[seat] ?? 0) > (bids[best] ?? 0) ? seat : best));

/** Totals are net of grasshoppers. Once the game is `over`, the best of those who stayed share the win. */
export function resultOf(
  rules: Rules,
  players: string[],
  finished: readonly FinishedRound[],
  over: boolean,
  start: number[],
): Result {
  const scoring = scoringOf(rules);
  const rounds = finished.map(({ bids, tricks }) => ({
    bids,
    tricks,
    points: bids.map((bid, seat) => points(scoring, bid, tricks[seat])),
    grasshoppers: bids.map((bid, seat) => bid !== tricks[seat]),
  }));
  const totals = start.map((first, seat) =>
    sum([first, ...rounds.map(({ bids, tricks }) => netPoints(scoring, bids[seat], tricks[seat]))]),
  );
  const stayed = over ? seatsWith(finished.at(-1)?.tricks ?? []) : [];
  const winners = stayed.filter((seat) => stayed.every((other) => totals[other] <= totals[seat]));
  return { rules, players, rounds, totals, finished: over, winners, ...(start.some(Boolean) && { start }) };
}
