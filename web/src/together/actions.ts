/** What people can do at a table apart from moving. Each reports its own failure, and says whether it worked. */

import { download } from "../lib/platform/download";
import { go } from "../lib/platform/router.svelte";
import { attempt } from "../lib/ui/task.svelte";
import { ApiError } from "../net/backend";
import type { Connection } from "../net/connection.svelte";
import { saveSeat } from "../net/seats";
import type { TableSession } from "../net/session.svelte";
import type { Schemas, SeatView, TableRecord } from "../net/types";

export const changeTable = (session: TableSession, body: Schemas["TableChange"]) =>
  attempt(session.host?.send("PATCH tables/{code}", { body }));

export const changePlayer = (by: Connection | undefined, player: SeatView, body: Schemas["PlayerChange"]) =>
  attempt(by?.send("PATCH tables/{code}/players/{player}", { player: player.id, body }));

export const removePlayer = (by: Connection | undefined, player: SeatView) =>
  attempt(by?.send("DELETE tables/{code}/players/{player}", { player: player.id }));

/** It always asks the server, which opens a new table if the last rematch was deleted, and seats whoever had left. */
export async function rematch(session: TableSession): Promise<void> {
  const stayed = session.seats.filter(({ view }) => !view.seats[view.seat].left);
  let code = session.view?.rematch;
  try {
    for (const seat of stayed.length ? stayed : session.seats) {
      code = (await seat.send("POST tables/{code}/rematch")).code;
      saveSeat(code, seat.token);
    }
  } catch (error) {
    // It is full or has begun. Its own page says so, and what can still be done.
    if (!(code && error instanceof ApiError && error.status === 409)) throw error;
  }
  go(`/t/${code}`);
}

/** One answer speaks for everybody at this device. */
export async function answerProposal(seats: Connection[], proposal: number, agree: boolean): Promise<void> {
  const body = { proposal, agree };
  for (const seat of seats) if (!(await attempt(seat.send("POST tables/{code}/consent", { body })))) return;
}

export function saveRecord(record: TableRecord): void {
  const day = record.played_at.slice(0, 10);
  download(`grasshopper-${day}-${record.id.slice(0, 6)}.json`, JSON.stringify(record));
}
