/** For how many days in a row somebody has played the daily deal to its end. A game counts for its deal's day. */

import { untrack } from "svelte";
import { isSamePerson } from "../history/family.svelte";
import { days, finishedDays } from "../history/shelves";
import { finishedAt, finishedGames, loadTable } from "../history/tables";
import { today } from "../lib/platform/today";

const DAY_MS = 24 * 3600 * 1000;
/** A bare date is read as UTC, where no day has 23 hours. */
const numberOf = (day: string) => Date.parse(day) / DAY_MS;

/** It stands until a whole day has been missed. After a journey to the west, tomorrow may be played already. */
export function streakOf(name: string, day = today()): { days: number; isDone: boolean } {
  const theirs = finishedDays.all().filter(({ player }) => isSamePerson(player, name));
  const [done, now] = [new Set(theirs.map((each) => numberOf(each.day))), numberOf(day)];
  const run = (from: number, step: number) => {
    let length = 0;
    while (done.has(from + length * step)) length++;
    return length;
  };
  return { days: run(now - 1, -1) + run(now, 1), isDone: done.has(now) };
}

/** Reads only the games that have no note yet. */
export async function noteFinishedDays(): Promise<void> {
  await Promise.all([days.load(), finishedDays.load()]);
  const keyOf = (code: string) => `${days.get(code)?.day}.${code}`;
  const codes = days.keys().filter((code) => !finishedDays.get(keyOf(code)));
  await Promise.all(codes.map(loadTable));
  for (const code of codes) {
    const [game, played] = [finishedAt(code), days.get(code)];
    if (!game || !played || game.ended_early || game.bots?.[0]) continue;
    finishedDays.set(keyOf(code), { day: played.day, player: game.players[0] });
  }
}

/** Keeps the streaks true while a component is shown. */
export function useStreaks(): void {
  const count = $derived(finishedGames().length);
  $effect(() => {
    void count;
    void untrack(noteFinishedDays);
  });
}
