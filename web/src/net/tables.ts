/** Getting a seat. Every token is stored before anything else happens. */

import { request } from "./api";
import { tablePath } from "./backend";
import { saveSeat } from "./seats.svelte";
import type { Schemas, Ticket } from "./types";

/** A code as the server spells it, from however it was typed. */
export const normalizeCode = (typed: string) => typed.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");

function saveTicket({ code, token }: Ticket): string {
  saveSeat(code, token);
  return code;
}

/** Open a table as its host. Gives the code, for `go("/t/CODE")`. */
export const openTable = async (table: Schemas["NewTable"]) =>
  saveTicket(await request<Ticket>("POST", "tables", { body: table }));

export const joinTable = async (code: string, name: string) =>
  saveTicket(await request<Ticket>("POST", tablePath(code, "/join"), { body: { name } }));
