/** A game on the pad, as it is stored. Each step returns the fields that it changes. */

import {
  biddingOrder,
  type FinishedRound,
  handSizes,
  highestBidder,
  MAX_HAND,
  MAX_PLAYERS,
  MIN_PLAYERS,
  resultOf,
  sum,
} from "./rules";

/** A round that is being written. Null is a cell that is still empty. */
export interface Draft {
  bids: (number | null)[];
  tricks: (number | null)[];
}

export interface Cell {
  column: keyof Draft;
  seat: number;
}

export interface Setup {
  players: string[];
  firstDealer: number;
  maxHand: number;
  lead: "bidder" | "winner";
}

export interface PadGame extends Setup {
  id: string;
  /** ISO 8601 in local time, so that its first ten characters are the family's own day. */
  playedAt: string | null;
  updatedAt: string;
  rounds: FinishedRound[];
  open: Draft;
  /** Whether tricks are marked one by one, and who took the latest. */
  marking: boolean;
  lastTaker: number | null;
  endedEarly: boolean;
  /** A correction that is not accepted yet, to the round with this index. */
  mending: (Draft & { index: number }) | null;
}

export type Change = Partial<PadGame>;

export const emptyDraft = (seats: number): Draft => ({
  bids: Array(seats).fill(null),
  tricks: Array(seats).fill(null),
});

function localTime(now: Date): string {
  const ahead = -now.getTimezoneOffset();
  const offset = new Date(Math.abs(ahead) * 60_000).toISOString().slice(11, 16);
  return new Date(now.getTime() + ahead * 60_000).toISOString().slice(0, 19) + (ahead < 0 ? "-" : "+") + offset;
}

export function newGame({ players, firstDealer, maxHand, lead }: Setup): PadGame {
  // crypto.randomUUID is missing on plain http. The prefix keeps Excel from taking the id for a number.
  const random = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(16).padStart(8, "0"));
  const now = new Date();
  return {
    id: `pad1-${random.join("")}`,
    playedAt: localTime(now),
    updatedAt: now.toISOString(),
    players,
    firstDealer,
    maxHand,
    lead,
    rounds: [],
    open: emptyDraft(players.length),
    marking: false,
    lastTaker: null,
    endedEarly: false,
    mending: null,
  };
}

export const isComplete = (game: PadGame) => game.rounds.length === 2 * game.maxHand;
export const isOver = (game: PadGame) => isComplete(game) || game.endedEarly;
export const resultOfGame = (game: PadGame) => resultOf(game.players, game.rounds, isOver(game));
export const dealerOf = (game: Setup, index: number) => (game.firstDealer + index) % game.players.length;
export const isFilled = (cells: readonly (number | null)[]): cells is number[] => !cells.includes(null);

/** Who leads the next trick, once the bids are in. */
export function leaderOf(game: PadGame): number | null {
  if (!isFilled(game.open.bids)) return null;
  const first = highestBidder(game.open.bids, dealerOf(game, game.rounds.length));
  return game.lead === "winner" ? (game.lastTaker ?? first) : first;
}

/** The first empty cell: bids before tricks, each in the order of the bidding. */
export function nextCell(draft: Draft, dealer: number): Cell | null {
  for (const column of ["bids", "tricks"] as const) {
    const seat = biddingOrder(dealer, draft.bids.length).find((each) => draft[column][each] === null);
    if (seat !== undefined) return { column, seat };
  }
  return null;
}

export const withCell = <T extends Draft>(draft: T, { column, seat }: Cell, value: number): T => ({
  ...draft,
  [column]: draft[column].map((old, each) => (each === seat ? value : old)),
});

/** The finished round, if every cell is filled and the tricks add up. */
export const finishedRound = ({ bids, tricks }: Draft, handSize: number): FinishedRound | null =>
  isFilled(bids) && isFilled(tricks) && sum(tricks) === handSize ? { bids, tricks } : null;

export function markTrick(game: PadGame, seat: number): Change {
  const open = withCell(game.open, { column: "tricks", seat }, (game.open.tricks[seat] ?? 0) + 1);
  const wasLast = sum(open.tricks) === handSizes(game.maxHand)[game.rounds.length];
  return { open: wasLast ? { ...open, tricks: open.tricks.map((count) => count ?? 0) } : open, lastTaker: seat };
}

export const acceptRound = (game: PadGame, round: FinishedRound): Change => ({
  rounds: [...game.rounds, round],
  open: emptyDraft(game.players.length),
  lastTaker: null,
});

/** Whether the game could go on with this length: what is written so far must fit it. */
export function fitsLength({ rounds, open }: PadGame, maxHand: number): boolean {
  const sizes = handSizes(maxHand);
  const fitsOpen = [...open.bids, ...open.tricks].every((cell) => cell === null || cell <= sizes[rounds.length]);
  return fitsOpen && rounds.every((round, index) => sum(round.tricks) === sizes[index]);
}

const isWithin = (value: unknown, lowest: number, highest: number) =>
  Number.isInteger(value) && (value as number) >= lowest && (value as number) <= highest;

/** Storage and saved files can hold anything. */
export function isPadGame(data: unknown): data is PadGame {
  try {
    const game = data as PadGame;
    const seats = game.players.length;
    if (!isWithin(seats, MIN_PLAYERS, MAX_PLAYERS) || !isWithin(game.maxHand, 1, MAX_HAND)) return false;
    const sizes = handSizes(game.maxHand);
    const fits = (draft: Draft, index: number) =>
      [draft.bids, draft.tricks].every(
        (cells) => cells.length === seats && cells.every((cell) => cell === null || isWithin(cell, 0, sizes[index])),
      );
    return (
      [game.id, game.updatedAt, ...game.players].every((text) => typeof text === "string") &&
      (game.playedAt === null || /^\d{4}-\d\d-\d\d/.test(game.playedAt)) &&
      ["bidder", "winner"].includes(game.lead) &&
      isWithin(game.firstDealer, 0, seats - 1) &&
      isWithin(game.lastTaker ?? 0, 0, seats - 1) &&
      game.rounds.every((round, index) => fits(round, index) && finishedRound(round, sizes[index])) &&
      fits(game.open, game.rounds.length) &&
      (game.mending === null ||
        (isWithin(game.mending.index, 0, game.rounds.length - 1) && fits(game.mending, game.mending.index)))
    );
  } catch {
    return false;
  }
}
