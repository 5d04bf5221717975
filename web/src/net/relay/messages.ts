/**
 * What a guest and a host say. Any message may be lost, doubled or late, so a guest repeats what it wants until it has it.
 * Each is numbered, and counts only within a session that the host has chosen at random: a recorded one is of no use later.
 */

import * as v from "valibot";
import type { Schemas, TableView } from "../types";
import { MAX_SEATS_HERE } from "./limits";
import { seal, unseal } from "./sealing";
import type { Succession } from "./succession";

/** Room for a hand, its legal moves and the reasons against the others. */
const HAND_BYTES = 1024;
const BLOCK_BYTES = { request: 512, answer: 4096 };

const short = v.pipe(v.string(), v.maxLength(200));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const token = v.nullish(short);

/** `seen` is the number of the last news of this table, by session. */
const Following = v.object({ id: count, code: short, token, seen: v.record(short, count) });
const Request = v.object({ id: count, method: short, path: short, token, key: token, body: v.optional(v.string()) });

export const FromGuest = v.object({
  number: count,
  /** Each of the host's tabs has one of its own. */
  sessions: v.array(short),
  language: short,
  /** All that it follows. This is also its heartbeat. */
  following: v.optional(v.pipe(v.array(Following), v.maxLength(MAX_SEATS_HERE))),
  request: v.optional(Request),
});
export type FromGuest = v.InferOutput<typeof FromGuest>;
export type Request = v.InferOutput<typeof Request>;

/** As `grasshopper.browser.engine` gives it. */
export interface Outcome<T = unknown> {
  answer?: T;
  status?: number;
  error?: Schemas["ErrorDetail"];
}

export type News = Outcome<TableView> & { succession?: Succession };

/** With none of its optional parts, it answers a heartbeat. */
export interface FromHost {
  session: string;
  number: number;
  /** Opens the session. `table` is where a game is carried on. */
  hello?: { release: string; table: string };
  /** Asks for a heartbeat, since a hidden tab's own timers are slow. */
  ping?: true;
  news?: News & { id: number };
  reply?: Outcome & { id: number };
}

/** The relays in reach, as one. It promises nothing. */
export interface Wire {
  publish(topic: string, packet: Uint8Array): void;
  /** `onopen` is called when a further relay listens. Returns the function that ends it. */
  subscribe(topic: string, onpacket: (packet: Uint8Array) => void, onopen?: () => void): () => void;
  readonly lost: boolean;
}

/** Padded, since its length would tell other players how many cards a seat may play, or what a hint says. */
export function sealMessage(key: Uint8Array, message: FromGuest | FromHost): Uint8Array {
  const text = new TextEncoder().encode(JSON.stringify(message));
  const { news, reply } = message as FromHost;
  const view = (news ?? reply)?.answer as Partial<TableView> | null | undefined;
  const block = BLOCK_BYTES[reply ? "answer" : "request"];
  const length = view?.hand
    ? text.length + Math.max(0, HAND_BYTES - JSON.stringify([view.hand, view.legal_moves, view.why_not]).length)
    : Math.ceil(text.length / block) * block;
  const padded = new Uint8Array(length).fill(" ".charCodeAt(0));
  padded.set(text);
  return seal(key, padded);
}

export function unsealMessage(key: Uint8Array, packet: Uint8Array): unknown {
  const text = unseal(key, packet);
  try {
    return text && JSON.parse(new TextDecoder().decode(text));
  } catch {
    return undefined;
  }
}
