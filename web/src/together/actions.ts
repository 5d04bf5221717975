/** What people can do at a table apart from moving. Each reports its own failure, and says whether it worked. */

import { download } from "../lib/download";
import { toast } from "../lib/notify.svelte";
import { go } from "../lib/router.svelte";
import { messageOf } from "../net/api";
import type { Connection } from "../net/connection.svelte";
import { keepSeat } from "../net/seats.svelte";
import type { Sitting } from "../net/sitting.svelte";
import type { Schemas, SeatView, TableRecord } from "../net/types";

export async function attempt(work: Promise<unknown> | undefined): Promise<boolean> {
  try {
    await work;
    return work !== undefined;
  } catch (error) {
    toast(messageOf(error), "error");
    return false;
  }
}

export const changeTable = (sitting: Sitting, change: Schemas["TableChange"]) =>
  attempt(sitting.host?.send("PATCH", "", change));

export const changePlayer = (by: Connection | undefined, player: SeatView, change: Schemas["PlayerChange"]) =>
  attempt(by?.send("PATCH", `/players/${player.id}`, change));

export const removePlayer = (by: Connection | undefined, player: SeatView) =>
  attempt(by?.send("DELETE", `/players/${player.id}`));

export async function rematch(sitting: Sitting): Promise<void> {
  const code = sitting.view?.rematch ?? (await sitting.seats[0].send("POST", "/rematch")).code;
  for (const { token } of sitting.seats) keepSeat(code, token);
  go(`/t/${code}`);
}

export function saveRecord(record: TableRecord): void {
  const day = record.played_at.slice(0, 10);
  download(`grasshopper-${day}-${record.id.slice(0, 6)}.json`, JSON.stringify(record));
}
