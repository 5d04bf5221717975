/**
 * The only rules in the browser: what a pad with no network has to know.
 * tests/scorepad/cases.json holds this and the Python rules to the same answers.
 */

import type { Result } from "../../lib/sheet/result";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 7;
export const MAX_HAND = 10;
/** Of one game, with all who come and go. */
export const MAX_NAMES = 20;
export const MAX_START = 999;
export const GRASSHOPPER_COST = 5;
const KEPT_ZERO = 20;
const EXACT_BONUS = 10;

/** A finished round, by seat. Whoever was not there has no tricks; a missed bid that nobody wrote down is null alone. */
export interface FinishedRound {
  bids: (number | null)[];
  tricks: (number | null)[];
}

export const sum = (numbers: readonly (number | null)[]) => numbers.reduce<number>((a, b) => a + (b ?? 0), 0);

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Up to `maxHand`, back down to 1, and then the blind round. */
export const handSizes = (maxHand: number) =>
  range(2 * maxHand).map((round) => Math.max(1, Math.min(round + 1, 2 * maxHand - 1 - round)));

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

export function points(bid: number | null, tricks: number | null): number {
  if (tricks !== bid || bid === null) return tricks ?? 0;
  return bid === 0 ? KEPT_ZERO : EXACT_BONUS + bid;
}

/** Totals are net of grasshoppers. Once the game is `over`, the best of those who stayed share the win. */
export function resultOf(
  players: string[],
  finished: readonly FinishedRound[],
  over: boolean,
  start: number[],
): Result {
  const rounds = finished.map(({ bids, tricks }) => ({
    bids,
    tricks,
    points: bids.map((bid, seat) => points(bid, tricks[seat])),
    grasshoppers: bids.map((bid, seat) => bid !== tricks[seat]),
  }));
  const totals = start.map((first, seat) =>
    sum([first, ...rounds.map((round) => round.points[seat] - (round.grasshoppers[seat] ? GRASSHOPPER_COST : 0))]),
  );
  const stayed = over ? seatsWith(finished.at(-1)?.tricks ?? []) : [];
  const winners = stayed.filter((seat) => stayed.every((other) => totals[other] <= totals[seat]));
  return { players, rounds, totals, finished: over, winners, ...(start.some(Boolean) && { start }) };
}
