/** Getting a seat. Every token is stored before anything else happens. */

import { stored } from "../lib/platform/storage";
import { request } from "./api";
import { ApiError, tablePath } from "./backend";
import { randomId } from "./connection.svelte";
import { saveSeat } from "./seats.svelte";
import type { Schemas, TableView, Ticket } from "./types";

/** A code as the server spells it, from however it was typed. */
export const normalizeCode = (typed: string) => typed.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");

function saveTicket({ code, token }: Ticket): string {
  saveSeat(code, token);
  return code;
}

/** Open a table as its host. Gives the code, for `go("/t/CODE")`. */
export const openTable = async (table: Schemas["NewTable"]) =>
  saveTicket(await request<Ticket>("POST", "tables", { body: table }));

/** The joins whose answers have not come yet, each with the secret that gets its seat again. */
const joinsAt = (code: string) => stored<{ name: string; id: string }[]>(`joining.${code}`, 1, () => [], Array.isArray);

/** As the server will spell it. */
const tidy = (name: string) => name.trim().replace(/\s+/g, " ").normalize("NFC");

async function ask<T>(code: string, rest: string, typed: string): Promise<T> {
  const [name, joins] = [tidy(typed), joinsAt(code).read()];
  const known = joins.find((each) => each.name === name);
  const body = known ?? { name, id: randomId() };
  if (!known) joinsAt(code).write([...joins, body]);
  try {
    return await request<T>("POST", tablePath(code, rest), { body });
  } catch (error) {
    const refused = error instanceof ApiError && error.status >= 400 && error.status < 429;
    if (refused) forgetJoin(code, name);
    throw error;
  }
}

function forgetJoin(code: string, name: string): void {
  const others = joinsAt(code)
    .read()
    .filter((each) => each.name !== name);
  if (others.length) joinsAt(code).write(others);
  else joinsAt(code).remove();
}

export async function joinTable(code: string, name: string): Promise<void> {
  saveTicket(await ask<Ticket>(code, "/join", name));
  forgetJoin(code, tidy(name));
}

/** For a latecomer. Once the others have agreed, `collectSeats` fetches the seat. */
export const askForSeat = (code: string, bot: number, name: string) => ask(code, `/players/${bot}/take-over`, name);

/** Whether this browser has asked for a seat under this name, and has not got it yet. */
export const isJoining = (code: string, name: string) =>
  joinsAt(code)
    .read()
    .some((each) => each.name === name);

/** Fetch the tokens of the seats that this browser has asked for, and that the table now shows. */
export function collectSeats({ code, seats }: TableView): void {
  // After a failure, the next view tries again.
  for (const { name, bot } of seats) if (!bot && isJoining(code, name)) joinTable(code, name).catch(() => {});
}
