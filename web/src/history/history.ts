/** This device's games: reading them, changing them, and merging those that come from elsewhere. Reading is reactive. */

import { allOrNothing, saved } from "../lib/platform/shelf.svelte";
import { removeLog } from "../net/device/logs";
import { isOnDevice } from "../net/device/status.svelte";
import type { TableRecord } from "../net/types";
import { noteWorthKeeping } from "../offline/keeping.svelte";
import { countedIn, holds, isDisputed, mergedHeads } from "./copies";
import { mergePeople, type RevisedPerson } from "./family.svelte";
import { type Copy, type Entry, type Head, type InClub, isCopy, isOver, type TableNotes, type Tombstone } from "./game";
import { after, authorOf, hasSeen } from "./revisions";
import { allButRecords, author, days, entries, forgetRatings, records, tallies } from "./shelves";

export const gameOf = (id: string) => countedIn(entries.get(id));

/** The id under which a game goes on, if it has turned out to be another. */
export const presentId = (id: string) =>
  entries
    .get(id)
    ?.heads.flatMap((head) => (isCopy(head) ? [] : (head.same ?? [])))
    .find(gameOf) ?? id;

/** Whether the club has yet to answer to the game as it is now. */
export const isUnanswered = (game: Copy, there: InClub) => there.answered !== game.revision;

export const waitsFor = (game: Copy | null, there?: InClub) =>
  !!game &&
  !!there &&
  isOver(game) &&
  (isUnanswered(game, there) || (there.standing !== "counts" && there.standing !== "taken-out"));

function dropAllBeside(id: string, { code, seats }: TableNotes): void {
  records.remove(id);
  days.remove(code);
  for (const seat of seats) tallies.remove(`${id}.${seat}`);
  dropLog(code);
}

/** Once the deletion is on disk. A log that nothing lists does no harm. */
export function dropLog(code: string): void {
  if (isOnDevice(code)) void saved().then((isSaved) => (isSaved ? removeLog(code).catch(() => {}) : undefined));
}

/** All of a game that a rating can depend on. */
const ratedIn = (entry: Entry | null) =>
  String([
    entry?.like,
    entry?.table?.practice,
    entry?.heads.flatMap((head) => (!isCopy(head) || isOver(head) ? head.revision : [])),
  ]);

export function saveEntry(entry: Entry): void {
  const { id, heads, table, clubs = {} } = entry;
  if (ratedIn(entry) !== ratedIn(entries.get(id))) forgetRatings();
  if (heads.some(isCopy)) {
    const game = countedIn(entry);
    entries.set(id, { ...entry, waiting: Object.values(clubs).some((there) => waitsFor(game, there)) ? 1 : undefined });
    noteWorthKeeping();
  } else {
    entries.set(id, { id, heads });
    if (table && !heads.some((head) => "same" in head)) dropAllBeside(id, table);
  }
}

export type Unrevised = (Omit<Copy, "revision"> | Omit<Tombstone, "revision">) & { revision?: string };

/** A change, which descends from all that is known here. Any `disputing` it stay beside it, as an open question. */
export function revise(id: string, made: Unrevised, ...disputing: Unrevised[]): void {
  const entry = entries.get(id) ?? { id, heads: [] };
  const known = entry.heads.map((head) => head.revision);
  const others = disputing.map((each): Head => ({ ...each, revision: after(known, authorOf(each)) }));
  const own = after(known, author());
  // The one with more changes counts meanwhile.
  const revision = others.length ? after([own], author()) : own;
  saveEntry({ ...entry, heads: mergedHeads([{ ...made, revision }, ...others]) });
}

export const deleteGame = (id: string) => revise(id, { deleted: true });

/** A game as it is handed over. */
export interface Arriving extends Entry {
  record?: TableRecord;
}

/** Some of a history: from a backup, a link, a file, a club or a table. */
export interface Piece {
  games: Arriving[];
  people?: RevisedPerson[];
}

export interface Arrival {
  /** For each game, its id on this device. */
  ids: string[];
  /** How many were new, how many were a later state of one that was here, and how many an earlier state. */
  added: number;
  updated: number;
  older: number;
  /** How many were changed independently. */
  asked: number;
  /** Those that have been deleted here since. */
  deleted: Arriving[];
}

export const pieceOf = (copies: Copy[]): Piece => ({ games: copies.map((copy) => ({ id: copy.id, heads: [copy] })) });

function mergedTables(ours?: TableNotes, theirs?: TableNotes): TableNotes | undefined {
  if (!ours || !theirs) return ours ?? theirs;
  return {
    ...ours,
    seats: [...new Set([...ours.seats, ...theirs.seats])],
    tokens: [...new Set([...ours.tokens, ...theirs.tokens])],
    hinted: ours.hinted ?? theirs.hinted,
    recorded: ours.recorded || theirs.recorded,
  };
}

/** What the history would then hold of this game. */
export function mergedEntry(theirs: Arriving): Entry {
  const ours = entries.get(theirs.id);
  return {
    id: theirs.id,
    heads: mergedHeads([...(ours?.heads ?? []), ...theirs.heads]),
    table: mergedTables(ours?.table, theirs.table && { ...theirs.table, recorded: !!theirs.record }),
    clubs: (ours?.clubs ?? theirs.clubs) && { ...theirs.clubs, ...ours?.clubs },
    like: ours?.like ?? theirs.like,
  };
}

/** The one way in for games and people from elsewhere. Those that the piece names must have been loaded. */
export function merge({ games, people = [] }: Piece): Arrival {
  const arrival: Arrival = { ids: [], added: 0, updated: 0, older: 0, asked: 0, deleted: [] };
  mergePeople(people);
  for (const theirs of games) {
    const [ours, entry] = [entries.get(theirs.id), mergedEntry(theirs)];
    const [before, given, now] = [ours, theirs, entry].map(countedIn);
    if (theirs.record && !ours?.table?.recorded && entry.heads.some(isCopy)) records.set(entry.id, theirs.record);
    saveEntry(entry);

    arrival.ids.push(presentId(entry.id));
    if (presentId(entry.id) !== entry.id) continue;
    if (isDisputed(entry)) arrival.asked++;
    else if (!now && given) arrival.deleted.push(theirs);
    else if (now && !before) arrival.added++;
    else if (before && !(now && holds(before, now))) arrival.updated++;
    else if (now && given && hasSeen(now.revision, given.revision) && !holds(given, now)) arrival.older++;
  }
  return arrival;
}

/** Merges a piece wholly or not at all. */
export const receive = (piece: Piece) => allOrNothing(allButRecords(), () => merge(piece));

/** For a deleted game that somebody wants again. */
export function bringBack(game: Arriving): void {
  const copy = countedIn(game);
  if (!copy || gameOf(game.id)) return;
  revise(game.id, copy);
  merge({ games: [game] });
}
