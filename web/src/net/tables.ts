/** Codes and tickets. */

import { saveSeat } from "./seats";
import type { Ticket } from "./types";

/** A code as the server spells it, from however it was typed. */
export const normalizeCode = (typed: string) => typed.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Gives the code, for `go("/t/CODE")`. */
export function saveTicket({ code, token }: Ticket): string {
  saveSeat(code, token);
  return code;
}
