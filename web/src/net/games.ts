/** The tables in play at which this browser has a seat. The history holds those that are over. All reading is reactive. */

import * as v from "valibot";
import { collection } from "../lib/platform/collection.svelte";
import { noteWorthKeeping } from "../offline/keeping.svelte";
import { removeSeat, tokensFor } from "./seats";
import type { TableRecord, TableRules, TableView } from "./types";

/** A table as this browser last saw it. */
export interface StoredGame {
  code: string;
  id: string;
  kind: string;
  players: string[];
  /** By seat, a bot's level, also where one made most of a person's choices. Games of the first release do not say. */
  bots?: (string | null)[];
  /** The seats that were played from this browser. */
  seats: number[];
  rules: TableRules;
  phase: TableView["phase"];
  round: number;
  roundCount: number;
  /** The finished rounds. */
  rounds: { bids: number[]; tricks: number[] }[];
  totals: number[];
  winners: number[];
  practice: boolean;
  pace?: TableView["pace"];
  /** The club whose table it is. */
  club?: string | null;
  endedEarly: boolean;
  /** Why it is no full result. The first release stored none. */
  caveats?: TableView["caveats"];
  /** ISO 8601; null in the lobby. */
  playedAt: string | null;
  updatedAt: string;
  /** Fetched when the game is over. */
  record?: TableRecord;
}

const list = v.array(v.unknown());
export const STORED_GAME = v.object({
  code: v.string(),
  updatedAt: v.string(),
  players: list,
  seats: list,
  rounds: list,
  totals: list,
  winners: list,
});
const games = collection<StoredGame>("game", STORED_GAME);

/** The latest first. */
export const gamesInPlay = (): StoredGame[] =>
  games
    .all()
    .filter((game) => game.phase !== "finished")
    .sort((one, other) => other.updatedAt.localeCompare(one.updatedAt));

export const storedGame = games.get;

export function saveGame(view: TableView, seats: number[], record?: TableRecord): StoredGame {
  const finished = view.phase === "finished";
  const game = {
    code: view.code,
    id: view.id,
    kind: view.kind,
    players: view.seats.map((seat) => seat.name),
    bots: view.seats.map(({ bot }, seat) => view.credited[seat] ?? bot),
    seats,
    rules: view.rules,
    phase: view.phase,
    round: view.round,
    roundCount: view.hand_sizes.length,
    rounds: view.sheet.map(({ bids, tricks }) => ({ bids, tricks })),
    totals: view.totals,
    winners: view.winners,
    practice: view.practice,
    pace: view.pace,
    club: view.club,
    endedEarly: finished && view.ending,
    caveats: view.caveats,
    playedAt: view.played_at,
    updatedAt: new Date().toISOString(),
    record,
  };
  games.set(view.code, game);
  noteWorthKeeping();
  return game;
}

/** Drops a table's summary and these seats, by default all. The table itself stays. */
export function removeGame(code: string, tokens = tokensFor(code)): void {
  for (const token of tokens) removeSeat(code, token);
  games.remove(code);
}
