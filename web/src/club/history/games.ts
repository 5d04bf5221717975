/** The history's games and a club: offering them, sending their later revisions, and taking in the club's. */

import { countedIn, isDisputed } from "../../history/copies";
import { family } from "../../history/family.svelte";
import { type Copy, copyFrom, type InClub, scoreOf } from "../../history/game";
import { bringBack, gameOf, isUnanswered, merge, pieceOf, presentId, saveEntry, waitsFor } from "../../history/history";
import { countedGames } from "../../history/questions.svelte";
import { byKeys } from "../../history/revisions";
import { entries, own, records } from "../../history/shelves";
import { t } from "../../lib/platform/i18n.svelte";
import { request } from "../../net/api";
import type { Schemas } from "../../net/types";
import { asMember } from "../clubs";
import type { ClubView } from "../types";
import { isRefusal } from "./sending";

const AT_ONCE = 200;
const inClub = (club: string, id: string) => entries.get(id)?.clubs?.[club];

function note(club: string, id: string, there: InClub | undefined, like?: string): void {
  const entry = entries.get(id);
  if (!entry) return;
  const { [club]: _before, ...others } = entry.clubs ?? {};
  saveEntry({ ...entry, clubs: there ? { ...others, [club]: there } : others, like: like ?? entry.like });
}

export const offerGame = (club: string, id: string) => note(club, id, {});
export const withdrawGame = (club: string, id: string) => note(club, id, undefined);

/** The latest first. Reactive, as are the next two. */
export const gamesToOffer = (club: string): Copy[] =>
  countedGames()
    .filter(({ id }) => {
      const table = entries.get(id)?.table;
      return !inClub(club, id) && (!table || (table.kind === "game" && !table.practice && !table.club));
    })
    .sort(byKeys((game) => [game.played_at ?? ""]))
    .reverse();

export const gamesWaitingFor = (club: string): Copy[] =>
  entries.all().flatMap((entry) => {
    const game = entry.waiting ? countedIn(entry) : null;
    return game && waitsFor(game, entry.clubs?.[club]) ? game : [];
  });

/** Null for a game that the club knows nothing of. */
export function standingOf(club: string, id: string) {
  const [entry, game, there] = [entries.get(id), gameOf(id), inClub(club, id)];
  if (!entry || !game || !there) return null;
  const standing = isDisputed(entry) ? "differs" : isUnanswered(game, there) ? "waits" : there.standing;
  return {
    sign: standing === "counts" ? ("check" as const) : standing === "waits" ? ("clock" as const) : ("close" as const),
    notes: [standing !== "refused" && t(`club-game-${standing}`), standing !== "waits" && there.note],
    isTakenOut: standing === "taken-out",
  };
}

/** The club's answer to `sent`. Its own copy goes through the merge like any other. */
async function takeIn(club: string, sent: Copy, placed: Schemas["Placed"], remark?: string): Promise<void> {
  const copy = placed.copy && copyFrom(placed.copy);
  if (copy) await entries.loadOne(copy.id);
  const wasChanged = gameOf(sent.id)?.revision !== sent.revision;
  const { deleted, ids } = merge(pieceOf(copy ? [copy] : []));
  const like = placed.standing === "looks-like" && ids[0] !== sent.id ? ids[0] : undefined;
  // Only with both games here can somebody say whether they are one.
  if (like) deleted.forEach(bringBack);
  const standing = placed.standing === "looks-like" && !like ? "counts" : placed.standing;
  const answered = wasChanged ? sent.revision : gameOf(sent.id)?.revision;
  const there = { answered, standing, note: standing === "refused" ? placed.note : remark };
  if (inClub(club, sent.id)) note(club, sent.id, there, like);
  if (like) note(club, like, inClub(club, like) ?? { answered: copy?.revision, standing: "counts" });
}

/** A record goes as a file, which the club keeps for reviews. Gives what the club remarked. */
async function sendRecord(club: string, { id }: Copy): Promise<string | undefined> {
  const record = entries.get(id)?.table && !inClub(club, id)?.standing && (await records.loadOne(id));
  if (!record) return;
  const body = new Blob([JSON.stringify(record)]);
  return request("POST clubs/{club}/games", { ...asMember(club), body }).then(
    ({ added, notes }) => (added ? notes.join(" ") : undefined),
    // The game itself is sent next, and gets the reason.
    (error) => (isRefusal(error) ? undefined : Promise.reject(error)),
  );
}

async function send(club: string, games: Copy[]): Promise<void> {
  const remarks: (string | undefined)[] = [];
  for (const game of games) remarks.push(await sendRecord(club, game));
  const body = { games: games.map(scoreOf), people: family().all };
  try {
    const answers = await request("POST clubs/{club}/history", { ...asMember(club), body, timeoutMs: 60_000 });
    for (const [at, placed] of answers.entries()) await takeIn(club, games[at], placed, remarks[at]);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // One game that cannot be read must not hold up the rest.
    if (games.length > 1) for (const game of games) await send(club, [game]);
    else await takeIn(club, games[0], { id: games[0].id, standing: "refused", note: error.message, copy: null });
  }
}

/** Those that the club has not answered to as they are now. Says whether there were any. */
export async function sendGames(club: string): Promise<boolean> {
  await entries.loadBy("waiting", [1, 1]);
  await Promise.all(entries.all().map(({ waiting, like }) => waiting && like && entries.loadOne(like)));
  const due = gamesWaitingFor(club).filter((game) => standingOf(club, game.id)?.sign === "clock");
  for (let start = 0; start < due.length; start += AT_ONCE) await send(club, due.slice(start, start + AT_ONCE));
  return due.length > 0;
}

/** What was corrected, taken out or put back in the club, of the games that this device holds. */
export async function fetchAmendments({ id: club, amended }: ClubView): Promise<void> {
  const key = `amended.${club}`;
  for (let since = Number(own.get(key)); since < amended; ) {
    const { games, until } = await request("GET clubs/{club}/history", { ...asMember(club), query: { since } });
    await Promise.all(games.map(({ id }) => entries.loadOne(id)));
    for (const { id, standing, copy } of games) {
      if (!copy || !entries.get(id) || presentId(id) !== id) continue;
      merge(pieceOf([copyFrom(copy)]));
      note(club, id, { answered: copyFrom(copy).revision, standing });
    }
    // A server that was started with an older database has less to tell than its last page said.
    if (until <= since) return;
    since = until;
    own.set(key, String(until));
  }
}
