/**
 * This browser's seats and games. Each seat has a key of its own, apart from its game's summary,
 * so that no tab can overwrite what another has just stored.
 */

import { t } from "../lib/platform/i18n.svelte";
import { STORAGE_PREFIX, stored } from "../lib/platform/storage";
import { toast } from "../lib/ui/notify.svelte";
import type { TableRecord, TableRules, TableView } from "./types";

const VERSION = 1;
/** Enough of a token to tell the seats of one table apart. */
const TOKEN_TAIL = 8;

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

const isToken = (data: unknown) => typeof data === "string" && /^[\x21-\x7e]+$/.test(data);

function isGame(data: unknown): boolean {
  const game = data as Partial<StoredGame> | null;
  const lists = [game?.players, game?.seats, game?.rounds, game?.totals, game?.winners];
  return lists.every(Array.isArray) && [game?.code, game?.updatedAt].every((each) => typeof each === "string");
}

const gameAt = (name: string) => stored<StoredGame | null>(name, VERSION, () => null, isGame);
const seatAt = (name: string) => stored<string | null>(name, VERSION, () => null, isToken);
const seatName = (code: string, token: string) => `seat.${code}.${token.slice(-TOKEN_TAIL)}`;

let changes = $state(0);
let counted = 0;
function changed(): void {
  changes = ++counted;
}
addEventListener("storage", changed);

/** Names that the browser refused to store. Their values stay in memory, so `localStorage` does not list them. */
const refused = new Set<string>();

export function afterWrite(name: string, accepted: boolean): void {
  if (!accepted && !refused.size) toast(t("net-cannot-store"), "error");
  if (!accepted) refused.add(name);
  changed();
}

/** The stored names that begin so. Reactive. */
export function namesUnder(prefix: string): string[] {
  void changes;
  let keys: string[] = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
  } catch {
    // Storage is switched off.
  }
  const names = new Set([...keys.map((key) => key.slice(STORAGE_PREFIX.length)), ...refused]);
  return [...names].filter((name) => name.startsWith(prefix)).sort();
}

/** The tokens of this browser's seats at a table. Reactive. */
export const tokensFor = (code: string): string[] =>
  namesUnder(`seat.${code}.`).flatMap((name) => seatAt(name).read() ?? []);

/** Ignores a malformed token, and never overwrites a stored one: a damaged link must not cost the seat. */
export function saveSeat(code: string, token: string): void {
  const name = seatName(code, token);
  if (isToken(token) && !seatAt(name).read()) afterWrite(name, seatAt(name).write(token));
}

const unclaimedAt = (code: string) => stored(`unclaimed.${code}`, VERSION, () => false);

/** Whether a seat has left this device, and the player who remains has not yet asked for their hand. Reactive. */
export function isUnclaimed(code: string): boolean {
  void changes;
  return unclaimedAt(code).read();
}

export function claimHand(code: string): void {
  unclaimedAt(code).remove();
  changed();
}

export function removeSeat(code: string, token: string): void {
  // First, so that no other tab sees one seat left and no mark.
  if (tokensFor(code).some((other) => other !== token)) unclaimedAt(code).write(true);
  else unclaimedAt(code).remove();
  seatAt(seatName(code, token)).remove();
  changed();
}

/** In the first release, a daily deal's bot could have its player's very name. They stay two. */
function withNamesApart(game: StoredGame): StoredGame {
  const keys = game.players.map((name) => String(name).toLowerCase());
  const players = game.players.map((name, seat) => (keys.indexOf(keys[seat]) < seat ? `${name} (bot)` : name));
  return game.kind === "daily" ? { ...game, players } : game;
}

/** Every game that this browser had a seat in, the latest first. Reactive. */
export const storedGames = (): StoredGame[] =>
  namesUnder("game.")
    .flatMap((name) => gameAt(name).read() ?? [])
    .map(withNamesApart)
    .sort((one, other) => other.updatedAt.localeCompare(one.updatedAt));

/** The unfinished slow games, apart from those that a club's page tells of. Reactive. */
export const slowGames = () =>
  storedGames().filter((game) => game.pace === "slow" && game.phase !== "finished" && !game.club);

/** Whether this browser holds a member of a club. Reactive. */
export const hasClubs = () => namesUnder("club.member.").length > 0;

/** Reactive. */
export function storedGame(code: string): StoredGame | null {
  void changes;
  return gameAt(`game.${code}`).read();
}

export function saveGame(view: TableView, seats: number[], record?: TableRecord): void {
  const name = `game.${view.code}`;
  const finished = view.phase === "finished";
  const summary = (before: StoredGame | null): StoredGame => ({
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
  afterWrite(name, gameAt(name).update(summary));
}

/** Drop a game and its seats from this browser. The table itself stays. */
export function removeGame(code: string): void {
  for (const token of tokensFor(code)) removeSeat(code, token);
  gameAt(`game.${code}`).remove();
  changed();
}
