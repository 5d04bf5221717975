/** Carrying a game on without its host, and finding the player who does. */

import { isDeviceCode } from "../device/status.svelte";
import { removeGame } from "../games";
import { create } from "../keys";
import { saveSeat, tokensFor } from "../seats";
import { addRelayed } from "./adding";
import { TICK_MS, wire } from "./brokers";
import { Guest } from "./guest";
import { invitationText, readInvitation, toBytes, toText } from "./invitation";
import { recordsSoFar, successions } from "./kept";
import { forgetSuccession, nextKeys, nextToken } from "./succession";
import { relayed } from "./tables";

export interface Successor {
  name: string;
  code: string;
  invitation: string;
}

const secretAt = (code: string) => readInvitation(relayed.get(code)?.invitation ?? "").secret;

/** Knocks where each player would be host, until the returned function is called. Only that player can answer there. */
export function lookForSuccessor(code: string, onchange: (found?: Successor) => void): () => void {
  const [secret, kept] = [secretAt(code), successions.get(code)];
  const doors = (kept?.heirs ?? []).map(({ player, hostKey }) => ({
    name: kept?.seats.find(({ id }) => id === player)?.name ?? "",
    invitation: invitationText(toBytes(hostKey), secret),
    guest: new Guest({ secret, hostKey: toBytes(hostKey) }, wire),
  }));
  const timer = setInterval(() => {
    for (const { guest } of doors) guest.tick();
    const open = doors.find(({ guest }) => guest.hello && !guest.trouble);
    onchange(open && { name: open.name, invitation: open.invitation, code: open.guest.hello?.table ?? "" });
  }, TICK_MS);
  return () => {
    clearInterval(timer);
    for (const { guest } of doors) guest.close();
  };
}

function moveSeats(from: string, to: string): void {
  for (const token of tokensFor(from)) saveSeat(to, nextToken(from, token));
  removeGame(from);
  forgetSuccession(from);
}

/** False if that is no table of theirs. */
export function followSuccessor(code: string, next: Successor): boolean {
  const isTheirs = isDeviceCode(next.code) && addRelayed(next.code, { invitation: next.invitation });
  if (isTheirs) moveSeats(code, next.code);
  return isTheirs;
}

/** Gives the new table's code. Nothing if `isTaken` says, once the engine runs, that somebody else was quicker. */
export async function carryOn(code: string, isTaken: () => boolean): Promise<string | undefined> {
  const [kept, record] = [successions.get(code), recordsSoFar.get(code)];
  if (!kept || !record) return;
  const heirAt = (id: number) => kept.heirs.find(({ player }) => player === id);
  const ownKeys = tokensFor(code).map((token) => nextKeys(code, token));
  const keysAt = (id: number) => ownKeys.find(({ publicKey }) => toText(publicKey) === heirAt(id)?.hostKey);
  const host = kept.seats.findIndex(({ id }) => keysAt(id));
  const seats = kept.seats.map(({ id, name, ...seat }) => ({ ...seat, token_hash: heirAt(id)?.tokenHash }));
  const [{ openToGuests }, next] = await Promise.all([
    import("./hosting"),
    create("POST continuations", { body: { record, seats, host, clock: kept.clock } }),
  ]);
  if (isTaken()) return;
  openToGuests(next.code, keysAt(kept.seats[host].id), secretAt(code));
  moveSeats(code, next.code);
  return next.code;
}
