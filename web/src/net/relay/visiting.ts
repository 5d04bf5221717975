/** This page as a guest: one `Guest` for each invitation that is in use. */

import type { TableListener } from "../backend";
import type { Sent } from "../routes";
import type { TableView } from "../types";
import { noteRematch } from "./adding";
import { TICK_MS, wire } from "./brokers";
import { answerOf, RelayFeed, requestOf, troubleAt } from "./feed";
import { Guest } from "./guest";
import { readInvitation } from "./invitation";
import { relayed } from "./tables";

const TIMEOUT_MS = 15_000;
/** Long enough to get from one screen to the next. */
const IDLE_TICKS = 10;
const guests = new Map<string, Guest>();

function guestAt(code: string): Guest {
  const invitation = relayed.get(code)?.invitation ?? "";
  const known = guests.get(invitation);
  if (known) return known;
  const guest = new Guest(readInvitation(invitation), wire);
  let idle = 0;
  const timer = setInterval(() => {
    idle = guest.isIdle ? idle + 1 : 0;
    if (idle < IDLE_TICKS) return guest.tick();
    clearInterval(timer);
    guest.close();
    guests.delete(invitation);
  }, TICK_MS);
  guests.set(invitation, guest);
  return guest;
}

export class GuestFeed extends RelayFeed {
  constructor(code: string, token: string | null, listener: TableListener) {
    super(guestAt(code), code, token, listener);
  }
}

export async function askHost(code: string, sent: Sent): Promise<unknown> {
  const { signal, timeoutMs = TIMEOUT_MS } = sent;
  signal?.throwIfAborted();
  const [guest, ending] = [guestAt(code), new AbortController()];
  const timer = setTimeout(() => ending.abort(), timeoutMs);
  signal?.addEventListener("abort", () => ending.abort(), { signal: ending.signal });
  const outcome = await guest.request(requestOf(sent), ending.signal);
  clearTimeout(timer);
  signal?.throwIfAborted();
  if (!outcome) throw troubleAt(code, guest.trouble ?? "relay-no-answer");
  const answer = answerOf(outcome);
  if (sent.route === "POST tables/{code}/rematch") noteRematch(code, (answer as TableView).code);
  return answer;
}
