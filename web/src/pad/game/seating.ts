/** People who come and go, and the order in which they sit. Each column of the sheet stays with its player. */

import type { Change, Draft, PadGame } from "./game";

/** One place at the table. `seat` is where this player sits now, or null for a latecomer. */
export interface Place {
  seat: number | null;
  name: string;
  start: number;
  away: boolean;
}

export const placesOf = (game: PadGame): Place[] =>
  game.players.map((name, seat) => ({ seat, name, start: game.start[seat], away: game.away[seat] }));

const playedIn = (round: Draft | undefined, { seat }: Place) =>
  seat !== null && typeof round?.tricks[seat] === "number";

export const hasPlayed = (game: PadGame, place: Place) => game.rounds.some((round) => playedIn(round, place));

/** Each player's rounds are one unbroken stretch, so whoever has missed a round since leaving stays away. */
export const canStay = (game: PadGame, place: Place) => playedIn(game.rounds.at(-1), place) || !hasPlayed(game, place);

export function reseated(game: PadGame, places: Place[]): Change {
  const moved = <T>(cells: (T | null)[]) => places.map(({ seat }) => (seat === null ? null : cells[seat]));
  const movedRound = ({ bids, tricks }: Draft) => ({ bids: moved(bids), tricks: moved(tricks) });
  const seatOf = (old: number | null) => places.findIndex(({ seat }) => seat !== null && seat === old);
  const ofThoseThere = (cells: Draft["bids"]) => moved(cells).map((cell, seat) => (places[seat].away ? null : cell));
  const stays = (seat: number) => seat >= 0 && !places[seat].away;
  return {
    players: places.map(({ name }) => name),
    start: places.map(({ start }) => start),
    away: places.map(({ away }) => away),
    bots: moved(game.bots),
    firstDealer: Math.max(seatOf(game.firstDealer), 0),
    rounds: game.rounds.map(movedRound),
    open: { bids: ofThoseThere(game.open.bids), tricks: ofThoseThere(game.open.tricks) },
    lastTaker: stays(seatOf(game.lastTaker)) ? seatOf(game.lastTaker) : null,
  };
}
