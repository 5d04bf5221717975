/** The daily deals that were played in this browser. */

import { stored } from "../lib/storage";
import { request } from "../net/api";
import { poll } from "./task.svelte";
import type { Daily } from "./types";

const MOST_KEPT = 400;

export interface PlayedDay {
  /** As in ISO 8601. */
  day: string;
  /** The table. */
  code: string;
  champion: number | null;
}

const isDays = (data: unknown) => Array.isArray(data) && data.every((each) => each?.day && each.code);
const store = stored<PlayedDay[]>("daily", 1, () => [], isDays);

/** The latest first. */
export const playedDays = () => store.read();

export const keepDay = (played: PlayedDay) => store.update((days) => [played, ...days].slice(0, MOST_KEPT));

/** Follow a day, or `today`, until the champion has played it. Returns a function that stops this. */
export function watchDay(day: string, seen: (daily: Daily) => void, failed: (problem: string) => void) {
  return poll(async (signal) => {
    const daily = await request<Daily>("GET", `daily/${day}`, { signal });
    const { champion } = daily;
    if (champion !== null && playedDays().some((each) => each.day === daily.day)) {
      store.update((days) => days.map((each) => (each.day === daily.day ? { ...each, champion } : each)));
    }
    seen(daily);
    return champion !== null;
  }, failed);
}
