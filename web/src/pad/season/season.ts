/** This browser's games, sent to the server to be added up by the code behind `grasshopper season`. */

import { stored } from "../../lib/platform/storage";
import { request } from "../../net/api";
import { storedGames } from "../../net/seats.svelte";
import type { Schemas } from "../../net/types";
import { isOver } from "../game/game";
import { spellingKey } from "../game/names";
import { namesUnder, padGames, STORE_VERSION, storeChanged } from "../game/store.svelte";

export type SeasonTable = Schemas["SeasonTable"];

/** `spelling` counts as `name`. */
export interface Merge {
  spelling: string;
  name: string;
}

const MERGE_PREFIX = "pad.merge.";
const isMerge = (data: unknown) =>
  [(data as Merge)?.spelling, (data as Merge)?.name].every((each) => typeof each === "string");
const mergeAt = (key: string) => stored<Merge | null>(MERGE_PREFIX + key, STORE_VERSION, () => null, isMerge);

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
    .map((game) => ({ ...game, maxHand: game.rules.max_hand }));
  return [...padGames().filter(isOver), ...onScreen].reverse().map((game) => ({
    id: game.id,
    played_at: game.playedAt,
    players: game.players,
    max_hand: game.maxHand,
    ended_early: game.endedEarly,
    rounds: game.rounds,
  }));
}

export const fetchSeason = (games: Schemas["SeasonGame"][], merges: Merge[], signal?: AbortSignal) =>
  request<Schemas["Season"]>("POST", "pad/season", { body: { games, merges }, signal, timeoutMs: 60_000 });
