/**
 * The only rules in the browser: what a pad with no network has to know.
 * tests/scorepad/cases.json holds this and the Python rules to the same answers.
 */

import type { Result } from "../../lib/sheet/result";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 7;
export const MAX_HAND = 10;
export const GRASSHOPPER_COST = 5;
const KEPT_ZERO = 20;
const EXACT_BONUS = 10;

/** A finished round, by seat. */
export interface FinishedRound {
  bids: number[];
  tricks: number[];
}

export const sum = (numbers: readonly (number | null)[]) => numbers.reduce<number>((a, b) => a + (b ?? 0), 0);

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Up to `maxHand`, back down to 1, and then the blind round. */
export const handSizes = (maxHand: number) =>
  range(2 * maxHand).map((round) => Math.max(1, Math.min(round + 1, 2 * maxHand - 1 - round)));

/** Clockwise from the dealer's left. */
export const biddingOrder = (dealer: number, seats: number) => range(seats).map((step) => (dealer + 1 + step) % seats);

/** Among equal bids, whoever named it first. */
export const highestBidder = (bids: readonly (number | null)[], dealer: number) =>
  biddingOrder(dealer, bids.length).reduce((best, seat) => ((bids[seat] ?? 0) > (bids[best] ?? 0) ? seat : best));

export function points(bid: number, tricks: number): number {
  if (tricks !== bid) return tricks;
  return bid === 0 ? KEPT_ZERO : EXACT_BONUS + bid;
}

/** Totals are net of grasshoppers. Once the game is `over`, equal totals share the win. */
export function resultOf(players: string[], finished: readonly FinishedRound[], over: boolean): Result {
  const rounds = finished.map(({ bids, tricks }) => ({
    bids,
    tricks,
    points: bids.map((bid, seat) => points(bid, tricks[seat])),
    grasshoppers: bids.map((bid, seat) => bid !== tricks[seat]),
  }));
  const seats = range(players.length);
  const totals = seats.map((seat) =>
    sum(rounds.map((round) => round.points[seat] - (round.grasshoppers[seat] ? GRASSHOPPER_COST : 0))),
  );
  const winners = over ? seats.filter((seat) => totals[seat] === Math.max(...totals)) : [];
  return { players, rounds, totals, finished: over, winners };
}
