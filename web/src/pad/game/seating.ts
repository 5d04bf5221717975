/** People who come and go, and the order in which they sit. Each column of the sheet stays with its player. */

import { t } from "../../lib/platform/i18n.svelte";
import { type Change, type Draft, dealerOf, isComplete, type PadGame, seatsOf, sizesOf } from "./game";
import { biddingOrder, MAX_PLAYERS, MIN_PLAYERS, range } from "./rules";

/** One place at the table. `seat` is where this player sits now, or null for a latecomer. */
export interface Place {
  seat: number | null;
  name: string;
  start: number;
  /** The indexes of their first and last round. */
  first: number;
  last: number;
  /** By index, their bids in finished rounds that have nothing written for them yet. */
  bids: Record<number, number>;
}

export const lastRound = (game: PadGame) => sizesOf(game).length - 1;

/** The first round that people can join or miss: one whose tricks are being written is played to its end. */
export const nextRound = (game: PadGame) =>
  game.rounds.length + Number(game.open.tricks.some((taken) => taken !== null));

export const isThere = ({ first, last }: Place, index: number) => first <= index && index <= last;

export const placesOf = (game: PadGame): Place[] =>
  game.players.map((name, seat) => {
    const there = range(sizesOf(game).length).filter((index) => seatsOf(game, index).includes(seat));
    const [first, last] = [there[0] ?? nextRound(game), there.at(-1) ?? -1];
    return { seat, name, start: game.start[seat], first, last, bids: {} };
  });

export function newPlace(game: PadGame): Place {
  const last = lastRound(game);
  return { seat: null, name: "", start: 0, first: Math.min(nextRound(game), last), last, bids: {} };
}

/** The finished rounds that this player is being added to. The others' tricks add up there, so they took none. */
export const addedRounds = (game: PadGame, place: Place) =>
  range(game.rounds.length).filter(
    (index) => isThere(place, index) && !seatsOf(game, index).some((seat) => seat === place.seat),
  );

/** Why the table cannot be seated like this, or null. */
export function seatingProblem(game: PadGame, places: Place[]): string | null {
  for (const index of range(sizesOf(game).length)) {
    const there = places.filter((place) => isThere(place, index));
    const { tricks } = game.rounds[index] ?? (index === game.rounds.length ? game.open : { tricks: [] });
    const taker = tricks.findIndex((taken, seat) => taken && !there.some((place) => place.seat === seat));
    if (taker >= 0) return t("pad-seating-took-tricks", { name: game.players[taker], round: index + 1 });
    if (there.length < MIN_PLAYERS || there.length > MAX_PLAYERS) {
      return t("pad-seating-count", { lowest: MIN_PLAYERS, highest: MAX_PLAYERS, round: index + 1 });
    }
  }
  return null;
}

export function reseated(game: PadGame, places: Place[]): Change {
  const now = game.rounds.length;
  const seatOf = (old: number | null) => places.findIndex(({ seat }) => seat !== null && seat === old);
  const isKept = (old: number | null, index: number) => seatOf(old) >= 0 && isThere(places[seatOf(old)], index);
  const awayIn = (index: number) => places.map((place) => !isThere(place, Math.min(index, lastRound(game))));
  const moved = (cells: Draft["bids"], index: number, added: (place: Place) => number | null = () => null) =>
    places.map((place) => (isThere(place, index) ? (cells[place.seat ?? -1] ?? added(place)) : null));
  // The deal of somebody who is removed goes to their neighbour.
  const remaining = range(game.players.length).filter((old) => seatOf(old) >= 0);
  const dealerAt = (old: number) => Math.max(seatOf(biddingOrder(old - 1, remaining)[0]), 0);
  // Whoever was passed by, and is there after all, gets their deal back.
  const dealt = (index: number) =>
    index === now && isKept(game.dealers[now], now) ? game.dealers[now] : dealerOf(game, index);
  return {
    players: places.map(({ name }) => name),
    start: places.map(({ start }) => start),
    away: awayIn(now),
    awayNext: String(awayIn(now)) === String(awayIn(now + 1)) ? null : awayIn(now + 1),
    bots: places.map(({ seat }) => game.bots[seat ?? -1] ?? null),
    firstDealer: dealerAt(game.firstDealer),
    dealers: range(now + Number(!isComplete(game))).map((index) => dealerAt(dealt(index))),
    rounds: game.rounds.map(({ bids, tricks }, index) => ({
      bids: moved(bids, index, (place) => place.bids[index] ?? null),
      tricks: moved(tricks, index, () => 0),
    })),
    open: { bids: moved(game.open.bids, now), tricks: moved(game.open.tricks, now) },
    lastTaker: isKept(game.lastTaker, now) ? seatOf(game.lastTaker) : null,
  };
}
