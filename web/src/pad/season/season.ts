/** This browser's games, sent to the server to be added up by the code behind `grasshopper season`. */

import { type PlayedGame, scoreOf, type TableNotes } from "../../history/game";
import { countedGames } from "../../history/questions.svelte";
import { byKeys } from "../../history/revisions";
import { days, entries } from "../../history/shelves";
import { t } from "../../lib/platform/i18n.svelte";
import type { Schemas } from "../../net/types";

export type SeasonTable = Schemas["SeasonTable"];

/** Earlier releases did not tell a table that its daily deal was a second try. */
const isPractice = (table?: TableNotes) => table && (table.practice || days.get(table.code)?.secondTry);

/** On the pad and on screen, in the order in which those without a date count. Reactive. */
export const endedGames = (): PlayedGame[] =>
  countedGames()
    .filter(({ id }) => !isPractice(entries.get(id)?.table))
    .sort(byKeys((game) => [game.pad?.updatedAt ?? "", game.id]))
    .map(scoreOf);

const LEVELS = ["random", "zero", "beginner", "casual", "expert", "champion"];

/** The table with the bots' levels in the language on screen. */
export function translated(table: SeasonTable): SeasonTable {
  const levels = table.players.filter((row) => row.bot && LEVELS.includes(row.name)).map((row) => row.name);
  const named = <T extends { name: string }>(each: T) =>
    levels.includes(each.name) ? { ...each, name: t(`ui-level-${each.name}`) } : each;
  const chart = { ...table.chart, lines: table.chart.lines.map(named) };
  const figures = <T extends Pick<SeasonTable, "records"> & { players: { name: string }[] }>(each: T): T => ({
    ...each,
    players: each.players.map(named),
    records: each.records.map(named),
  });
  return { ...figures(table), other_rules: table.other_rules.map(figures), chart };
}
