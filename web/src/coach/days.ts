/** The daily deals that were played in this browser. */

import * as v from "valibot";
import { poll } from "../lib/platform/polling.svelte";
import { stored } from "../lib/platform/storage";
import { request } from "../net/api";
import type { StoredGame } from "../net/games";
import { storedGames } from "../net/games";
import type { TableView } from "../net/types";
import type { Daily } from "./types";

export interface PlayedDay {
  /** As in ISO 8601. */
  day: string;
  champion: number | null;
  /** The player had already been dealt these cards. */
  secondTry?: boolean;
}

export type Caveat = TableView["caveats"][number] | "second-try";

/** Which day the table with this code belongs to, if it is a daily deal. */
export const dayAt = (code: string) => stored<PlayedDay | null>(`daily.${code}`, null, v.object({ day: v.string() }));

/** Who has been dealt a day's cards here. It outlasts their games, which can be removed. */
const triedOn = (day: string) => stored<string[]>(`daily-tried.${day}`, [], v.array(v.unknown()));

export function beginDay(code: string, { day, champion }: PlayedDay, name: string): void {
  const earlier = playedDays().flatMap((each) => (each.day === day ? [each.game.players[0]] : []));
  const same = new Intl.Collator("en", { sensitivity: "accent", ignorePunctuation: true });
  const secondTry = [...triedOn(day).read(), ...earlier].some((each) => !same.compare(each, name));
  triedOn(day).update((names) => [...names, name]);
  dayAt(code).write({ day, champion, secondTry });
}

/** What the table knows, and what only this browser does. Without any, the game is a full result. */
export const caveatsOf = (table: Caveat[], { secondTry }: PlayedDay): Caveat[] =>
  secondTry ? [...table, "second-try"] : table;

const storedCaveats = ({ caveats, practice, endedEarly }: StoredGame): Caveat[] =>
  caveats ?? (practice ? ["practice"] : endedEarly ? ["ended-early"] : []);

/** The latest first. */
export const playedDays = () =>
  storedGames().flatMap((game) => {
    const played = dayAt(game.code).read();
    const own = game.phase === "finished" ? game.totals[0] : null;
    return played ? [{ ...played, game, own, caveats: caveatsOf(storedCaveats(game), played) }] : [];
  });

/** Poll a day, or `today`, until the champion has played it. */
export function watchDay(asked: string, signal: AbortSignal, seen: (daily: Daily) => void): Promise<void> {
  return poll(async () => {
    const daily = await request("GET daily/{day}", { day: asked, signal });
    const { day, champion } = daily;
    for (const { game, secondTry, ...played } of playedDays()) {
      if (played.day === day && played.champion === null) dayAt(game.code).write({ day, champion, secondTry });
    }
    seen(daily);
    return champion !== null;
  });
}
