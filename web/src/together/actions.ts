/** What people can do at a table apart from moving. Each reports its own failure, and says whether it worked. */

import { download } from "../lib/platform/download";
import { go } from "../lib/platform/router.svelte";
import { attempt } from "../lib/ui/task.svelte";
import type { Connection } from "../net/connection.svelte";
import { saveSeat } from "../net/seats.svelte";
import type { TableSession } from "../net/session.svelte";
import type { Schemas, SeatView, TableRecord } from "../net/types";

export const changeTable = (session: TableSession, change: Schemas["TableChange"]) =>
  attempt(session.host?.send("PATCH", "", change));

export const changePlayer = (by: Connection | undefined, player: SeatView, change: Schemas["PlayerChange"]) =>
  attempt(by?.send("PATCH", `/players/${player.id}`, change));

export const removePlayer = (by: Connection | undefined, player: SeatView) =>
  attempt(by?.send("DELETE", `/players/${player.id}`));

export async function rematch(session: TableSession): Promise<void> {
  const code = session.view?.rematch ?? (await session.seats[0].send("POST", "/rematch")).code;
  for (const { token } of session.seats) saveSeat(code, token);
  go(`/t/${code}`);
}

export function saveRecord(record: TableRecord): void {
  const day = record.played_at.slice(0, 10);
  download(`grasshopper-${day}-${record.id.slice(0, 6)}.json`, JSON.stringify(record));
}
