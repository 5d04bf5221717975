/** The daily deals that were played in this browser. */

import { isSamePerson } from "../history/family.svelte";
import { days, type PlayedDay, triedDays, union } from "../history/shelves";
import { finishedGames } from "../history/tables";
import { poll } from "../lib/platform/polling.svelte";
import { request } from "../net/api";
import { gamesInPlay } from "../net/games";
import { create } from "../net/keys";
import { saveTicket } from "../net/tables";
import type { TableView } from "../net/types";
import type { Daily } from "./types";

export type Caveat = TableView["caveats"][number] | "second-try";

export function hasTried(day: string, name: string): boolean {
  const earlier = playedDays().flatMap((each) => (each.day === day ? each.player : []));
  return [...(triedDays.get(day) ?? []), ...earlier].some((each) => isSamePerson(each, name));
}

export const noteTried = (day: string, name: string) => triedDays.set(day, union(triedDays.get(day) ?? [], [name]));

export function beginDay(code: string, { day, champion }: PlayedDay, name: string): void {
  days.set(code, { day, champion, secondTry: hasTried(day, name) });
  noteTried(day, name);
}

/** Opens a table with that day's cards, and gives its code. */
export async function playDay(played: PlayedDay, name: string): Promise<string> {
  const body = { name, practice: hasTried(played.day, name) };
  const code = saveTicket(await create("POST daily/{day}", { day: played.day, body }));
  beginDay(code, played, name);
  return code;
}

/** What the table knows, and what only this browser does. Without any, the game is a full result. */
export const caveatsOf = (table: Caveat[], { secondTry }: PlayedDay): Caveat[] =>
  secondTry ? [...table.filter((each) => each !== "practice"), "second-try"] : table;

/** Those in play, and then the latest first. Reactive. */
export function playedDays() {
  const inPlay = gamesInPlay().map(({ code, players, caveats = [] }) => ({ code, players, own: null, caveats }));
  const over = finishedGames().map(({ players, ended_early, table: { code, totals, practice, caveats } }) => {
    const unstated: Caveat[] = practice ? ["practice"] : ended_early ? ["ended-early"] : [];
    return { code, players, own: totals[0], caveats: caveats ?? unstated };
  });
  return [...inPlay, ...over].flatMap(({ code, players, own, caveats }) => {
    const played = days.get(code);
    return played ? [{ ...played, code, player: players[0], own, caveats: caveatsOf(caveats, played) }] : [];
  });
}

/** Somebody's game of that day: one to go on with, or else their first. Reactive. */
export function todayOf(name: string, day: string) {
  const theirs = playedDays().filter((each) => each.day === day && isSamePerson(each.player, name));
  return theirs.find((each) => each.own === null) ?? theirs.at(-1);
}

/** Poll a day until the champion has played it. */
export function watchDay(asked: string, signal: AbortSignal, seen: (daily: Daily) => void): Promise<void> {
  return poll(async () => {
    const daily = await request("GET daily/{day}", { day: asked, signal });
    const { day, champion } = daily;
    for (const code of champion === null ? [] : days.keys()) {
      const played = days.get(code);
      if (played?.day === day && played.champion === null) days.set(code, { ...played, champion });
    }
    seen(daily);
    return champion !== null;
  });
}
