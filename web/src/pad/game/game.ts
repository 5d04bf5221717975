/** A game as the pad works with it. Each step returns the fields that it changes. */

import {
  forbiddenBid,
  type House,
  handsOf,
  houseOf,
  isRules,
  isWithin,
  MAX_TOTAL,
  type Rules,
  unknownRule,
} from "../../lib/rules";
import {
  biddingOrder,
  type FinishedRound,
  highestBidder,
  MAX_NAMES,
  MAX_PLAYERS,
  MIN_PLAYERS,
  range,
  resultOf,
  seatsWith,
  sum,
} from "./rules";

/** Of a game in `localStorage`, and of its undo steps. */
export const GAME_VERSION = 3;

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
  lead: Rules["lead"];
  /** Null for the rulebook, since a stored undo step cannot hold what is absent. */
  house: House | null;
}

export const rulesOf = ({ lead, maxHand, house }: Setup): Rules => ({ lead, max_hand: maxHand, ...house });
export const ruleFields = (rules: Rules) => ({
  lead: rules.lead,
  maxHand: rules.max_hand,
  house: houseOf(rules) ?? null,
});
export const sizesOf = (game: Setup) => handsOf(rulesOf(game));

export interface PadGame extends Setup {
  id: string;
  /** The history's, which a game lacks until it is there. */
  revision?: string;
  apart?: string[];
  /** ISO 8601 in local time, so that its first ten characters are the family's own day. */
  playedAt: string | null;
  updatedAt: string;
  rounds: FinishedRound[];
  open: Draft;
  /** By seat: the points that each started on, who is not at the table for the round in play, and a bot's level. */
  start: number[];
  away: boolean[];
  bots: (string | null)[];
  /** `away` for the round after the one in play, where that differs. */
  awayNext: boolean[] | null;
  /** By round, the seat whose deal it was. Past the end of this list the deal goes on clockwise. */
  dealers: number[];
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

/** What versions 2 and 3 added, for a game in which everybody plays from first to last. */
export const allPresent = (players: readonly unknown[]) => ({
  start: players.map(() => 0),
  away: players.map(() => false),
  bots: players.map(() => null),
  awayNext: null,
  dealers: [],
});

function localTime(now: Date): string {
  const ahead = -now.getTimezoneOffset();
  const offset = new Date(Math.abs(ahead) * 60_000).toISOString().slice(11, 16);
  return new Date(now.getTime() + ahead * 60_000).toISOString().slice(0, 19) + (ahead < 0 ? "-" : "+") + offset;
}

export function newGame({ players, firstDealer, maxHand, lead, house }: Setup): PadGame {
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
    house,
    rounds: [],
    open: emptyDraft(players.length),
    ...allPresent(players),
    marking: false,
    lastTaker: null,
    endedEarly: false,
    mending: null,
  };
}

export const isComplete = (game: PadGame) => game.rounds.length === sizesOf(game).length;
export const isOver = (game: PadGame) => isComplete(game) || game.endedEarly;
export const resultOfGame = (game: PadGame) =>
  resultOf(rulesOf(game), game.players, game.rounds, isOver(game), game.start);
export const isFilled = (cells: Draft["bids"], seats: readonly number[]) => seats.every((seat) => cells[seat] !== null);

/** Who is at the table in the round with this index: by default, the one in play. */
export function seatsOf(game: PadGame, index = game.rounds.length): number[] {
  if (game.rounds[index]) return seatsWith(game.rounds[index].tricks);
  const away = index > game.rounds.length ? (game.awayNext ?? game.away) : game.away;
  return range(game.players.length).filter((seat) => !away[seat]);
}

/** The deal passes by whoever is not there. */
export function dealerOf(game: PadGame, index: number): number {
  const due = game.dealers[index] ?? (index ? dealerOf(game, index - 1) + 1 : game.firstDealer);
  return biddingOrder(due - 1, seatsOf(game, index))[0];
}

/** Those who are still at the table, for another game. */
export function setupOf(game: PadGame): Setup {
  const seats = seatsOf(game, game.rounds.length - Number(isComplete(game)));
  const players = seats.map((seat) => game.players[seat]);
  return { players, firstDealer: Math.max(seats.indexOf(game.firstDealer), 0), ...ruleFields(rulesOf(game)) };
}

/** Who leads the next trick, once the bids are in. */
export function leaderOf(game: PadGame): number | null {
  if (!isFilled(game.open.bids, seatsOf(game))) return null;
  const first = highestBidder(game.open.bids, dealerOf(game, game.rounds.length));
  return game.lead === "winner" ? (game.lastTaker ?? first) : first;
}

/** The first empty cell of the round in play: bids before tricks, each in the order of the bidding. */
export function nextCell(game: PadGame): Cell | null {
  const order = biddingOrder(dealerOf(game, game.rounds.length), seatsOf(game));
  for (const column of ["bids", "tricks"] as const) {
    const seat = order.find((each) => game.open[column][each] === null);
    if (seat !== undefined) return { column, seat };
  }
  return null;
}

/** What the dealer may not bid in the round with this index, once all the others have. */
export function forbiddenIn(game: PadGame, { bids }: Draft, index: number): number | null {
  const others = seatsOf(game, index).filter((seat) => seat !== dealerOf(game, index));
  if (!isFilled(bids, others)) return null;
  return forbiddenBid(rulesOf(game), sizesOf(game)[index], sum(others.map((seat) => bids[seat])));
}

/** Whether a forbidden bid was made all the same. It is scored as it was played. */
export function isSlip(game: PadGame, draft: Draft, index: number): boolean {
  const forbidden = forbiddenIn(game, draft, index);
  return forbidden !== null && forbidden === draft.bids[dealerOf(game, index)];
}

export const withCell = <T extends Draft>(draft: T, { column, seat }: Cell, value: number): T => ({
  ...draft,
  [column]: draft[column].map((old, each) => (each === seat ? value : old)),
});

/** The finished round, if these seats' tricks are written and add up. */
export const finishedRound = ({ bids, tricks }: Draft, handSize: number, seats: number[]): FinishedRound | null =>
  isFilled(tricks, seats) && sum(tricks) === handSize ? { bids, tricks } : null;

export function markTrick(game: PadGame, seat: number): Change {
  const open = withCell(game.open, { column: "tricks", seat }, (game.open.tricks[seat] ?? 0) + 1);
  const wasLast = sum(open.tricks) === sizesOf(game)[game.rounds.length];
  const tricks = open.tricks.map((count, each) => count ?? (wasLast && !game.away[each] ? 0 : null));
  return { open: { ...open, tricks }, lastTaker: seat };
}

export const acceptRound = (game: PadGame, round: FinishedRound): Change => ({
  rounds: [...game.rounds, round],
  dealers: range(game.rounds.length + 1).map((index) => dealerOf(game, index)),
  away: game.awayNext ?? game.away,
  awayNext: null,
  open: emptyDraft(game.players.length),
  lastTaker: null,
});

/** Each round has two to seven players, and each player's rounds are one unbroken stretch. */
function isSeatedRightly(game: PadGame): boolean {
  const tables = range(Math.min(game.rounds.length + 2, sizesOf(game).length)).map((index) => seatsOf(game, index));
  const arrivals = tables.flatMap((seats, index) => seats.filter((seat) => !tables[index - 1]?.includes(seat)));
  return (
    tables.every((seats) => isWithin(seats.length, MIN_PLAYERS, MAX_PLAYERS)) &&
    new Set(arrivals).size === arrivals.length
  );
}

/** Storage, saved files and links can hold anything. */
export function isPadGame(data: unknown): data is PadGame {
  try {
    const game = data as PadGame;
    const seats = game.players.length;
    if (!isWithin(seats, MIN_PLAYERS, MAX_NAMES) || unknownRule(game.house) || !isRules(rulesOf(game))) return false;
    const sizes = sizesOf(game);
    const fits = (draft: Draft, index: number) => {
      const there = seatsOf(game, index);
      const isCell = (cell: unknown, seat: number) =>
        cell === null || (isWithin(cell, 0, sizes[index]) && there.includes(seat));
      return [draft.bids, draft.tricks].every((cells) => cells.length === seats && cells.every(isCell));
    };
    return (
      [game.players, game.start, game.away, game.bots].every((each) => Array.isArray(each) && each.length === seats) &&
      [game.id, game.updatedAt, ...game.players, ...game.bots.map((level) => level ?? "")].every(
        (text) => typeof text === "string",
      ) &&
      (game.awayNext === null || game.awayNext.length === seats) &&
      game.dealers.every((seat) => isWithin(seat, 0, seats - 1)) &&
      game.start.every((points) => isWithin(points, -MAX_TOTAL, MAX_TOTAL)) &&
      (game.playedAt === null || /^\d{4}-\d\d-\d\d/.test(game.playedAt)) &&
      isWithin(game.firstDealer, 0, seats - 1) &&
      isWithin(game.lastTaker ?? 0, 0, seats - 1) &&
      game.rounds.every((round, index) => fits(round, index) && sum(round.tricks) === sizes[index]) &&
      fits(game.open, game.rounds.length) &&
      isSeatedRightly(game) &&
      (game.mending === null ||
        (isWithin(game.mending.index, 0, game.rounds.length - 1) && fits(game.mending, game.mending.index)))
    );
  } catch {
    return false;
  }
}

/** A stored game of version 1 or 2, as version 3. */
export function upgraded(data: unknown): unknown {
  const players = (data as PadGame | null)?.players;
  return Array.isArray(players) ? { ...allPresent(players), house: null, ...(data as object) } : data;
}

/** The same time on another day. */
export const onDay = (playedAt: string | null, day: string) =>
  day ? day + (playedAt?.slice(10) ?? "T00:00:00") : null;
