/** Games on screen. One in play is a summary in `localStorage`, and moves to the history when it ends. */

import { saved } from "../lib/platform/shelf.svelte";
import { stored } from "../lib/platform/storage";
import { houseOf } from "../lib/rules";
import { request } from "../net/api";
import { removeGame, type StoredGame, saveGame, storedGame } from "../net/games";
import { tokensFor } from "../net/seats";
import type { TableRecord, TableView } from "../net/types";
import { countedIn, rootOf } from "./copies";
import { type Entry, isCopy, type ScreenGame } from "./game";
import { type Arriving, bringBack, deleteGame, dropLog, merge, saveEntry } from "./history";
import { days, entries, records } from "./shelves";

/** In the first release, a daily deal's bot could have its player's very name. They stay two. */
function namesApart({ players, kind }: StoredGame): string[] {
  const keys = players.map((name) => name.toLowerCase());
  return players.map((name, seat) => (kind === "daily" && keys.indexOf(keys[seat]) < seat ? `${name} (bot)` : name));
}

/** Its revision is its root, so that all who sat at the table, and their club, hold the same game. */
export function arrivingFrom(game: StoredGame, tokens: string[]): Arriving {
  const { id, code, kind, seats, totals, winners, practice, club, caveats, record, rules, rounds } = game;
  const [house, start] = [houseOf(rules), game.players.map(() => 0)];
  const score = { players: namesApart(game), max_hand: rules.max_hand, ...(house && { house }), start, rounds };
  const copy = {
    ...score,
    id,
    revision: rootOf(score),
    played_at: game.playedAt,
    lead: rules.lead,
    first_dealer: record?.first_dealer ?? 0,
    ended_early: game.endedEarly,
    bots: game.bots ?? null,
    on_screen: true,
    apart: [],
  };
  const notes = { code, kind, seats, tokens, totals, winners, practice, club, caveats, hinted: record?.hinted };
  return { id, heads: [copy], table: { ...notes, endedAt: game.updatedAt, recorded: !!record }, record };
}

/** Hands in a finished game in which this device had these seats. Doing it again, or later with the record, is safe. */
export async function keepFinished(view: TableView, seats: number[], record?: TableRecord): Promise<void> {
  // If the page closes now, the next one moves it.
  const summary = saveGame(view, seats, record);
  await entries.loadOne(view.id);
  const tokens = tokensFor(view.code);
  const game = arrivingFrom(summary, tokens);
  merge({ games: [game] });
  // Somebody has come back to their seat.
  bringBack(game);
  stored(`seen.${view.code}`, null).remove();
  if (await saved()) removeGame(view.code, tokens);
}

/** For a game that has ended out of this device's sight, or whose record is still missing. */
export async function fetchFinished(code: string): Promise<void> {
  const asked = await Promise.allSettled(
    seatTokens(code).map((token) => request("GET tables/{code}", { code, token })),
  );
  const views = asked.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  const [view] = views;
  if (view?.phase !== "finished") return;
  const record =
    view.kind === "evening" ? undefined : await request("GET tables/{code}/record", { code }).catch(() => undefined);
  const seats = views.flatMap(({ seat }) => seat ?? []);
  // It may have been removed meanwhile.
  if (seatTokens(code).length) await keepFinished(view, seats, record);
}

function screenGameIn(entry?: Entry): ScreenGame[] {
  const game = entry?.table && countedIn(entry);
  return game && entry.table ? [{ ...game, table: entry.table }] : [];
}

/** Of those that are loaded, the latest first. Reactive. */
export const finishedGames = (): ScreenGame[] =>
  entries
    .all()
    .flatMap(screenGameIn)
    .sort((one, other) => Date.parse(other.table.endedAt) - Date.parse(one.table.endedAt));

const entryAt = (code: string) =>
  entries.all().findLast(({ table, heads }) => table?.code === code && heads.some(isCopy));

/** Reactive, once `loadTable` is done. */
export const finishedAt = (code: string): ScreenGame | undefined => screenGameIn(entryAt(code))[0];
export const loadTable = (code: string) => entries.loadBy("table.code", [code, code]);
export const loadLatest = (most: number, between = ["", "~"]) => entries.loadBy("table.endedAt", between, most);

export async function recordAt(code: string): Promise<TableRecord | null> {
  await loadTable(code);
  const game = finishedAt(code);
  return game ? records.loadOne(game.id) : null;
}

/** Of a table in play or a finished one. Reactive. */
export const seatTokens = (code: string) =>
  [...new Set([...tokensFor(code), ...(finishedAt(code)?.table.tokens ?? [])])].sort();

export function dropToken(code: string, token: string): void {
  const entry = entryAt(code);
  if (!entry?.table) return;
  saveEntry({ ...entry, table: { ...entry.table, tokens: entry.table.tokens.filter((each) => each !== token) } });
}

/** Finished or not, no old backup brings it back. The table itself stays, unless it lives on this device. */
export async function deleteTable(code: string): Promise<void> {
  const id = storedGame(code)?.id ?? finishedAt(code)?.id;
  removeGame(code);
  if (!id) return;
  await entries.loadOne(id);
  deleteGame(id);
  days.remove(code);
  dropLog(code);
}
