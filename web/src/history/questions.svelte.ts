/** What only a person can settle. The questions follow from what is stored, so they stay until they are answered. */

import { countedIn, isDisputed, isTyped, rivalsIn } from "./copies";
import { whoIs } from "./family.svelte";
import { type Copy, type Entry, isCopy, isOver, MOST_APART } from "./game";
import { gameOf, revise, saveEntry, type Unrevised } from "./history";
import { areApart, candidates, isTelling, likeness, type Seated } from "./likeness";
import { byKeys } from "./revisions";
import { entries } from "./shelves";

/** About two copies of one game, or two games that look like one. */
export interface Question {
  /** The one that counts meanwhile. Null if that is a deletion. */
  one: Copy | null;
  other: Copy;
}

/** Two tables never play one evening, though they may be dealt the same cards. */
function looksLikeOne(one: Seated, other: Seated): boolean {
  const games = [one.game, other.game];
  const couldBe = games.some(isTyped) || isTelling(other.game);
  return couldBe && !games.every((game) => game.on_screen) && !!(likeness(one, other) ?? likeness(other, one));
}

function alikePairs(settled: Entry[]): Question[] {
  const games = settled
    .flatMap((entry) => countedIn(entry) ?? [])
    // A pad's own game is left in peace while it is in play.
    .filter((game) => isOver(game) || isTyped(game))
    // What was here first goes on counting.
    .sort(byKeys((game) => [!isOver(game), game.pad?.updatedAt ?? "", game.id]));
  const people = new Map([...new Set(games.flatMap((game) => game.players))].map((name) => [name, whoIs(name)]));
  const seated = games.map((game) => ({ game, people: game.players.map((name) => people.get(name) ?? name) }));
  const byId = new Map(games.map((game) => [game.id, game]));
  const pairs = [
    ...settled.flatMap(({ id, like }) => (like ? [[byId.get(like), byId.get(id)]] : [])),
    ...candidates(seated).flatMap((pair) => (looksLikeOne(...pair) ? [pair.map(({ game }) => game)] : [])),
  ];
  // Of three that are alike, two are asked about, and each of them once.
  const doubles = new Map<string, Question>();
  for (const [one, other] of pairs) {
    if (!one || !other || areApart(one, other) || doubles.has(one.id) || doubles.has(other.id)) continue;
    doubles.set(other.id, { one, other });
  }
  return [...doubles.values()];
}

/** About one game's own copies. It needs no other game to be loaded. */
export function disputeOver(id: string): Question | null {
  const entry = entries.get(id);
  if (!entry || !isDisputed(entry)) return null;
  const one = countedIn(entry);
  return { one, other: rivalsIn(entry)[one ? 1 : 0] };
}

const open = $derived([
  ...entries.keys().flatMap((id) => disputeOver(id) ?? []),
  ...alikePairs(entries.all().filter((entry) => !isDisputed(entry))),
]);

/** Among the games that are loaded. Reactive. */
export const questions = (): Question[] => open;
export const idsOf = ({ one, other }: Question) => [...new Set([one?.id ?? other.id, other.id])];

/** The games that have ended, each evening once. Reactive. */
export function countedGames(): Copy[] {
  const doubles = new Set(open.flatMap((question) => idsOf(question).slice(1)));
  return entries.keys().flatMap((id) => [gameOf(id) ?? []].flat().filter((game) => isOver(game) && !doubles.has(id)));
}

/** Takes an answer back. False if one of the games has changed since. */
export type TakeBack = () => boolean;

function answered(question: Question, answer: (before: Entry[]) => void): TakeBack {
  const read = () => idsOf(question).flatMap((id) => entries.get(id) ?? []);
  const revisions = () => String(read().flatMap((entry) => entry.heads.map((head) => head.revision)));
  const before = read();
  answer(before);
  const left = revisions();
  return () => {
    if (revisions() !== left) return false;
    for (const entry of before) {
      const [first, ...others]: Unrevised[] = [...entry.heads.filter((head) => !isCopy(head)), ...rivalsIn(entry)];
      revise(entry.id, first, ...others);
      saveEntry({ ...entry, heads: entries.get(entry.id)?.heads ?? [] });
    }
    return true;
  };
}

/** `right` is what the game says from now on, or null if it stays deleted. */
export function settle(question: Question, right: Copy | null): TakeBack {
  return answered(question, (before) => {
    if (!right || before.length === 1) {
      const unasked = rivalsIn(before[0]).slice(question.one ? 2 : 1);
      return revise(before[0].id, right ?? { deleted: true }, ...unasked);
    }
    // The id goes on under which a table or a club knows the game.
    const isInClub = ({ clubs = {} }: Entry) => Object.values(clubs).some(({ standing }) => standing === "counts");
    const [kept, dropped] = [...before].sort(
      byKeys((entry) => [!entry.table, !isInClub(entry), entry.id !== right.id]),
    );
    const clubs = { ...Object.fromEntries(Object.keys(dropped.clubs ?? {}).map((club) => [club, {}])), ...kept.clubs };
    saveEntry({ ...kept, clubs });
    // Revised even if it says the same: where another device chose the other id, that is a question and no loss.
    revise(kept.id, { ...right, id: kept.id });
    revise(dropped.id, { deleted: true, same: kept.id });
  });
}

export function tellApart(question: Question): TakeBack {
  return answered(question, (before) => {
    for (const [index, game] of before.map(countedIn).entries()) {
      if (game) revise(game.id, { ...game, apart: [...game.apart, before[1 - index].id].slice(-MOST_APART) });
    }
  });
}
