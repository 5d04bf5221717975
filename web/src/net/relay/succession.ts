/**
 * Who may sit where when a game is carried on without its host.
 * A seat's next token, and the key with which it would be host, follow from its token. The host vouches for both
 * beforehand, so that nobody can take another's seat or pose as them, and the next host learns no present token.
 */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { TableView } from "../types";
import { toText } from "./invitation";
import { recordsSoFar, successions } from "./kept";
import { derive, keyPair } from "./sealing";

const KEPT_MS = 30 * 24 * 3600 * 1000;

export interface Heir {
  player: number;
  /** A new link for the seat makes this one void. */
  linksReissued: number;
  tokenHash: string;
  hostKey: string;
}

/** It comes with every view. */
export interface Succession {
  /** Whose device holds the table. */
  holder: string;
  heirs: Heir[];
}

const digest = (text: string) => sha256(utf8ToBytes(text));
export const nextToken = (code: string, token: string) =>
  toText(derive(`token after ${code}`, digest(`heir ${token}`)));
export const nextKeys = (code: string, token: string) => keyPair(derive(`host after ${code}`, digest(`heir ${token}`)));

export function heirOf({ code, seats }: TableView, seat: number, token: string): Heir {
  return {
    player: seats[seat].id,
    linksReissued: seats[seat].links_reissued,
    tokenHash: bytesToHex(digest(nextToken(code, token))),
    hostKey: toText(nextKeys(code, token).publicKey),
  };
}

export function forgetSuccession(code: string): void {
  for (const kept of [successions, recordsSoFar]) if (kept.get(code)) kept.remove(code);
}

/** Adds to what is known of this table, and gives all of that. */
export function keepSuccession(view: TableView, told: Partial<Succession>): Succession {
  const before = successions.get(view.code);
  const known = [...(told.heirs ?? []), ...(before?.heirs ?? [])];
  const heirs = view.seats.flatMap(
    ({ id, links_reissued }) => known.find((each) => each.player === id && each.linksReissued === links_reissued) ?? [],
  );
  const holder = told.holder ?? before?.holder ?? view.seats.find(({ owner }) => owner)?.name ?? "";
  const seats = view.seats.map(({ id, name, bot, hints, stand_in, left }) => ({
    id,
    name,
    bot,
    hints,
    stand_in,
    left,
  }));
  const kept = { holder, heirs, seats, clock: view.clock?.seconds ?? null, at: before?.at ?? Date.now() };
  if (view.phase === "finished") forgetSuccession(view.code);
  else if (JSON.stringify(kept) !== JSON.stringify(before)) successions.set(view.code, kept);
  if (!before) for (const code of successions.keys()) if (isStale(code)) forgetSuccession(code);
  return { holder, heirs };
}

const isStale = (code: string) => Date.now() - (successions.get(code)?.at ?? 0) > KEPT_MS;
