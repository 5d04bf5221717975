/** This browser's games, sent to the server to be added up by the code behind `grasshopper season`. */

import * as v from "valibot";
import { collection } from "../../lib/platform/collection.svelte";
import { t } from "../../lib/platform/i18n.svelte";
import { storedGames } from "../../net/games";
import type { Schemas } from "../../net/types";
import { isOver } from "../game/game";
import { spellingKey } from "../game/names";
import { padGames } from "../game/store";

export type SeasonTable = Schemas["SeasonTable"];

/** `spelling` counts as `name`. */
export interface Merge {
  spelling: string;
  name: string;
}

const merges = collection<Merge>("pad.merge", v.object({ spelling: v.string(), name: v.string() }));

export const storedMerges = merges.all;
/** False if the browser refused. */
export const saveMerge = (merge: Merge) => merges.trySet(spellingKey(merge.spelling), merge);
export const removeMerge = ({ spelling }: Merge) => merges.remove(spellingKey(spelling));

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

const LEVELS = ["random", "zero", "beginner", "casual", "expert", "champion"];

/** The table with the bots' levels in the language on screen. */
export function translated(table: SeasonTable): SeasonTable {
  const levels = table.players.filter((row) => row.bot && LEVELS.includes(row.name)).map((row) => row.name);
  const named = <T extends { name: string }>(each: T) =>
    levels.includes(each.name) ? { ...each, name: t(`ui-level-${each.name}`) } : each;
  const chart = { ...table.chart, lines: table.chart.lines.map(named) };
  return { ...table, players: table.players.map(named), records: table.records.map(named), chart };
}
