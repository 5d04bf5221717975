/** The daily deals that were played in this browser. */

import { stored } from "../lib/platform/storage";
import { request } from "../net/api";
import { storedGames } from "../net/seats.svelte";
import { poll } from "./poll";
import type { Daily } from "./types";

export interface PlayedDay {
  /** As in ISO 8601. */
  day: string;
  champion: number | null;
}

const isDay = (data: unknown) => typeof (data as PlayedDay | null)?.day === "string";

/** Which day the table with this code belongs to, if it is a daily deal. */
export const dayAt = (code: string) => stored<PlayedDay | null>(`daily.${code}`, 1, () => null, isDay);

/** The latest first. */
export const playedDays = () =>
  storedGames().flatMap((game) => {
    const played = dayAt(game.code).read();
    const own = game.phase === "finished" ? game.totals[0] : null;
    return played ? [{ ...played, game, own }] : [];
  });

/** Poll a day, or `today`, until the champion has played it. */
export function watchDay(asked: string, signal: AbortSignal, seen: (daily: Daily) => void): Promise<void> {
  return poll(async () => {
    const daily = await request<Daily>("GET", `daily/${asked}`, { signal });
    const { day, champion } = daily;
    for (const played of playedDays()) {
      if (played.day === day && played.champion === null) dayAt(played.game.code).write({ day, champion });
    }
    seen(daily);
    return champion !== null;
  });
}
