/** The games that this browser has had a seat in. All reading is reactive. */

import * as v from "valibot";
import { collection } from "../lib/platform/collection.svelte";
import { removeSeat, tokensFor } from "./seats";
import type { TableRecord, TableRules, TableView } from "./types";

/** A table as this browser last saw it. */
export interface StoredGame {
  code: string;
  id: string;
  kind: string;
  players: string[];
  /** By seat, a bot's level. Games of the first release do not say. */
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
const games = collection<StoredGame>(
  "game",
  v.object({
    code: v.string(),
    updatedAt: v.string(),
    players: list,
    seats: list,
    rounds: list,
    totals: list,
    winners: list,
  }),
);

/** In the first release, a daily deal's bot could have its player's very name. They stay two. */
function withNamesApart(game: StoredGame): StoredGame {
  const keys = game.players.map((name) => String(name).toLowerCase());
  const players = game.players.map((name, seat) => (keys.indexOf(keys[seat]) < seat ? `${name} (bot)` : name));
  return game.kind === "daily" ? { ...game, players } : game;
}

/** The latest first. */
export const storedGames = (): StoredGame[] =>
  games
    .all()
    .map(withNamesApart)
    .sort((one, other) => other.updatedAt.localeCompare(one.updatedAt));

/** The unfinished slow games, apart from those that a club's page tells of. */
export const slowGames = () =>
  storedGames().filter((game) => game.pace === "slow" && game.phase !== "finished" && !game.club);

export const storedGame = games.get;

export function saveGame(view: TableView, seats: number[], record?: TableRecord): void {
  const before = games.get(view.code);
  const finished = view.phase === "finished";
  games.set(view.code, {
    code: view.code,
    id: view.id,
    kind: view.kind,
    players: view.seats.map((seat) => seat.name),
    bots: view.seats.map((seat) => seat.bot),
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
    updatedAt: finished && before?.phase === "finished" ? before.updatedAt : new Date().toISOString(),
    record: finished ? (record ?? before?.record) : undefined,
  });
}

/** Drop a game and its seats from this browser. The table itself stays. */
export function removeGame(code: string): void {
  for (const token of tokensFor(code)) removeSeat(code, token);
  games.remove(code);
}
