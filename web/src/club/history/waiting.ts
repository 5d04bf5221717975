/** Games and daily results on their way to a club. They stay on this device until the server has taken them. */

import * as v from "valibot";
import { playedDays } from "../../coach/days";
import { collection } from "../../lib/platform/collection.svelte";
import { request } from "../../net/api";
import { ApiError } from "../../net/backend";
import { nameKey } from "../../pad/game/names";
import { asMember, refresh } from "../clubs";
import { held, knownClubs } from "../store";

export interface Offered {
  club: string;
  /** The game's id, or a file's fingerprint. */
  id: string;
  title: string;
  fingerprint: string;
  /** The file, a character for each byte. It is dropped once the club has the game. */
  bytes: string | null;
  /** Why the club has not taken it, or not all of it. */
  problem?: string;
  /** Whether the problem is that its names can be spelt in two ways, and which of them was chosen. */
  unclear?: boolean;
  encoding?: "windows-1250" | "windows-1252";
}

/** A file that is larger would leave the browser's storage no room for anything else. */
export const MAX_BYTES = 1_000_000;
const DAILY_DAYS = 7;

export const offers = collection<Offered>("club.game", v.object({ club: v.string() }));
const sentDays = collection<number>("club.daily");
const keyOf = ({ club, id }: Pick<Offered, "club" | "id">) => `${club}.${id}`;

export const offerOf = (club: string, id: string) => offers.get(keyOf({ club, id }));
export const waitingFor = (club: string) => offers.all(`${club}.`).filter((offer) => offer.bytes !== null);
export const withdraw = (offer: Offered) => offers.remove(keyOf(offer));
export const retry = (offer: Offered, encoding = offer.encoding) =>
  offers.set(keyOf(offer), { ...offer, encoding, problem: undefined, unclear: false });

/** FNV-1a, since plain http has no `crypto.subtle`. */
export const fingerprintOf = (file: Uint8Array) =>
  `${file.length}-${file.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0}`;

export function offer(club: string, title: string, file: Uint8Array, id = fingerprintOf(file)): void {
  const bytes = Array.from(file, (byte) => String.fromCharCode(byte)).join("");
  offers.set(keyOf({ club, id }), { club, id, title, fingerprint: fingerprintOf(file), bytes });
}

/** Trying again would not help. */
const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && [400, 403, 409, 413, 422].includes(error.status);

async function sendGame(game: Offered): Promise<void> {
  const body = new Blob([Uint8Array.from(game.bytes ?? "", (character) => character.charCodeAt(0))]);
  const query = { encoding: game.encoding };
  let problem: string;
  let unclear = false;
  try {
    problem = (await request("POST clubs/{club}/games", { ...asMember(game.club), query, body })).notes.join(" ");
  } catch (error) {
    if (!isRefusal(error)) throw error;
    problem = error.message;
    unclear = error.code === "sheet-unclear-encoding";
  }
  // It may have been corrected or withdrawn meanwhile.
  if (offers.get(keyOf(game))?.fingerprint !== game.fingerprint) return;
  offers.set(keyOf(game), problem ? { ...game, problem, unclear } : { ...game, bytes: null });
}

/** A result is the member's whose name it was played under. A device's only member also gets those under no member's name. */
async function sendDays(): Promise<string[]> {
  const earliest = new Date(Date.now() - DAILY_DAYS * 86_400_000).toISOString().slice(0, 10);
  const full = playedDays().filter(({ day, caveats }) => day >= earliest && !caveats.length);
  const changed: string[] = [];
  for (const { day, own, game } of full.reverse()) {
    for (const view of knownClubs()) {
      const here = held(view.id).map((each) => each.member);
      const named = view.members.find(({ name }) => nameKey(name) === nameKey(game.players[0]));
      const member = here.find((id) => (named ? id === named.id : here.length === 1));
      const key = `${view.id}.${member}.${day}`;
      if (!member || own === null || sentDays.get(key) !== null) continue;
      await request("POST clubs/{club}/daily", { ...asMember(view.id, member), body: { day, total: own } }).catch(
        (error) => isRefusal(error) || Promise.reject(error),
      );
      sentDays.set(key, own);
      changed.push(view.id);
    }
  }
  return changed;
}

async function sendAll(): Promise<void> {
  const games = offers.all().filter((game) => game.bytes !== null && !game.problem && held(game.club).length);
  const failed = new Set<string>();
  // One club's trouble must not hold up another's games.
  for (const game of games) if (!failed.has(game.club)) await sendGame(game).catch(() => failed.add(game.club));
  const days = await sendDays().catch(() => []);
  await Promise.all([...new Set([...games.map((game) => game.club), ...days])].map((club) => refresh(club)));
}

let sending = Promise.resolve();

/** Never fails: what could not be sent goes on waiting. */
export function sendWaiting(): Promise<void> {
  sending = sending.then(sendAll).catch(() => {});
  return sending;
}
