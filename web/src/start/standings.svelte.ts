/** What the server has last said of this device's tables, and the one row that each game in play then gets. */

import { gamesInPlay } from "../net/games";
import { tokensFor } from "../net/seats";
import type { Schemas, TableView } from "../net/types";

export type Standing = Schemas["SeatStanding"];

/** `byCode` has one answer for all of a table's seats here. `unreachable`: the latest question got none. */
export const standings = $state({ byCode: {} as Record<string, Standing>, unreachable: false });

export interface Listed {
  code: string;
  phase: TableView["phase"];
  players: string[];
  kind?: string;
  /** Not for a table that this device has never shown. */
  updatedAt?: string;
  seats?: number[];
  winners?: number[];
  practice?: boolean;
  round?: number;
  rounds?: number;
  club?: string | null;
  paused?: boolean;
  waits?: Schemas["TableStanding"]["waits"];
  lost?: Standing["lost"];
  isRematch?: boolean;
}

/** Those that wait for somebody here come first. Reactive. */
export function openGames(): Listed[] {
  const answers = Object.values(standings.byCode).filter(({ code }) => tokensFor(code).length);
  const rows = new Map<string, Listed>(gamesInPlay().map((game) => [game.code, { ...game, rounds: game.roundCount }]));
  for (const { code, table, lost } of answers) {
    const seen = rows.get(code);
    const isRematch = Object.values(standings.byCode).some((each) => each.table?.rematch === code);
    if (table) rows.set(code, { ...seen, ...table, code, isRematch });
    else if (seen) rows.set(code, { ...seen, lost });
  }
  const urgency = ({ waits, updatedAt }: Listed) => (waits === "clock" ? 3 : waits ? 2 : Number(!updatedAt));
  return [...rows.values()]
    .filter((row) => row.phase !== "finished")
    .sort((one, other) => urgency(other) - urgency(one));
}

export const dueGames = () => openGames().filter((game) => game.waits);
