/** This browser's games, sent to the server to be added up by the code behind `grasshopper season`. */

import { t } from "../../lib/platform/i18n.svelte";
import { stored } from "../../lib/platform/storage";
import { request } from "../../net/api";
import { storedGames } from "../../net/seats.svelte";
import type { Schemas } from "../../net/types";
import { isOver } from "../game/game";
import { spellingKey } from "../game/names";
import { namesUnder, padGames, storeChanged } from "../game/store.svelte";

export type SeasonTable = Schemas["SeasonTable"];

/** `spelling` counts as `name`. */
export interface Merge {
  spelling: string;
  name: string;
}

const MERGE_PREFIX = "pad.merge.";
const MERGE_VERSION = 1;
const isMerge = (data: unknown) =>
  [(data as Merge)?.spelling, (data as Merge)?.name].every((each) => typeof each === "string");
const mergeAt = (key: string) => stored<Merge | null>(MERGE_PREFIX + key, MERGE_VERSION, () => null, isMerge);

/** Reactive. */
export const storedMerges = (): Merge[] =>
  namesUnder(MERGE_PREFIX)
    .sort()
    .flatMap((key) => mergeAt(key).read() ?? []);

/** False if the browser refused. */
export function saveMerge(merge: Merge): boolean {
  const accepted = mergeAt(spellingKey(merge.spelling)).write(merge);
  storeChanged();
  return accepted;
}

export function removeMerge({ spelling }: Merge): void {
  mergeAt(spellingKey(spelling)).remove();
  storeChanged();
}

/** The games that have ended, on the pad and on screen, oldest first. Reactive. */
export function endedGames(): Schemas["SeasonGame"][] {
  const onScreen = storedGames()
    .filter((game) => game.phase === "finished" && !game.practice)
    .map((game) => ({ ...game, maxHand: game.rules.max_hand, start: undefined, onScreen: true }));
  const onThePad = padGames()
    .filter(isOver)
    .map((game) => ({ ...game, onScreen: false }));
  return [...onThePad, ...onScreen].reverse().map((game) => ({
    id: game.id,
    played_at: game.playedAt,
    players: game.players,
    max_hand: game.maxHand,
    ended_early: game.endedEarly,
    rounds: game.rounds,
    start: game.start,
    bots: game.bots,
    on_screen: game.onScreen,
  }));
}

export const fetchSeason = (games: Schemas["SeasonGame"][], merges: Merge[], bots: boolean, signal?: AbortSignal) =>
  request<Schemas["Season"]>("POST", "pad/season", {
    body: { games, merges, bots },
    signal,
    timeoutMs: 60_000,
  });

const LEVELS = ["random", "zero", "beginner", "casual", "expert", "champion"];

/** The table with the bots' levels in the language on screen. */
export function translated(table: SeasonTable): SeasonTable {
  const levels = table.players.filter((row) => row.bot && LEVELS.includes(row.name)).map((row) => row.name);
  const named = <T extends { name: string }>(each: T) =>
    levels.includes(each.name) ? { ...each, name: t(`ui-level-${each.name}`) } : each;
  const chart = { ...table.chart, lines: table.chart.lines.map(named) };
  return { ...table, players: table.players.map(named), records: table.records.map(named), chart };
}
