/** The members that this browser holds, each under a key of their own, and the last copy of each club's page. All reading is reactive. */

import * as v from "valibot";
import { collection } from "../lib/platform/collection.svelte";
import { removeSeat, tokensFor } from "../net/seats";
import { noteWorthKeeping } from "../offline/keeping.svelte";
import type { ClubView, Membership } from "./types";

export interface Held extends Membership {
  /** Milliseconds since 1970. The first member of a device is its usual one. */
  since: number;
  /** The token is kept even so: a server that was started with the wrong database must not cost it. */
  refused?: "replaced" | "deleted";
}

const members = collection<Held>("club.member", v.object({ club: v.string(), member: v.string(), token: v.string() }));
export const copies = collection<ClubView>(
  "club.copy",
  v.object({ members: v.array(v.unknown()), tables: v.array(v.unknown()) }),
);
/** An organiser's recovery code, until they say that they have kept it. It is empty while one is being asked for. */
export const unkeptCodes = collection<string>("club.recovery", v.string());
export const keyOf = ({ club, member }: Omit<Membership, "token">) => `${club}.${member}`;

/** Of one club or of all, with those whose token was refused. */
export const everHeld = (club?: string) =>
  members.all(club && `${club}.`).sort((one, other) => one.since - other.since);
export const held = (club?: string) => everHeld(club).filter((each) => !each.refused);
export const hasClubs = () => members.keys().length > 0;
export const clubIds = () => [...new Set(held().map((each) => each.club))];
export const knownClubs = () => clubIds().flatMap((club) => copies.get(club) ?? []);
export const tokenOf = (club: string, member: string) => held(club).find((each) => each.member === member)?.token;

function leaveTables({ club, token }: Membership): void {
  for (const { code } of copies.get(club)?.tables ?? []) if (tokensFor(code).includes(token)) removeSeat(code, token);
}

export function hold({ club, member, token }: Membership): void {
  const before = members.get(`${club}.${member}`);
  if (before && before.token !== token) leaveTables(before);
  members.set(`${club}.${member}`, { club, member, token, since: before?.since ?? Date.now() });
  noteWorthKeeping();
}

/** Forgets the member, or with `refused` only notes that the token has stopped working. */
export function release(membership: Held, refused?: Held["refused"]): void {
  if (members.get(keyOf(membership))?.token !== membership.token) return;
  leaveTables(membership);
  if (refused) members.set(keyOf(membership), { ...membership, refused });
  else members.remove(keyOf(membership));
  if (!refused) unkeptCodes.remove(keyOf(membership));
  if (!held(membership.club).length) copies.remove(membership.club);
}
