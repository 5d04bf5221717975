/** Copies of one game, and which of them counts. The twin of `grasshopper.history.copies`. */

import { houseOf, RULEBOOK } from "../lib/rules";
import { type Copy, dayOf, type Entry, type Head, isCopy, isOver, type PlayedGame } from "./game";
import { byKeys, changes, heads, root } from "./revisions";

type Content = Pick<PlayedGame, "players" | "max_hand" | "house" | "start" | "rounds">;

/** The id of a typed sheet is made from its content, so it changes with every correction. */
export const isTyped = ({ id }: { id: string }) => /^(sheet|named)-/.test(id);

const contentOf = ({ players, max_hand, house, start, rounds }: Content, count = rounds.length) => [
  players,
  max_hand,
  start,
  rounds.slice(0, count).map(({ bids, tricks }) => [bids, tricks]),
  ...(house ? [houseOf({ ...RULEBOOK, max_hand, ...house })] : []),
];

export const rootOf = (game: Content) => root(contentOf(game));

/** Whether `other` says nothing that `one` does not: the same game, or an earlier stage of it. */
export function holds(one: PlayedGame, other: PlayedGame): boolean {
  const isAsFar = other.rounds.length === one.rounds.length && isOver(one);
  return (
    JSON.stringify(contentOf(one, other.rounds.length)) === JSON.stringify(contentOf(other)) &&
    (isAsFar || !isOver(other)) &&
    [dayOf(one), null].includes(dayOf(other))
  );
}

const progress = (game: Copy) => [game.rounds.length, isOver(game), dayOf(game) !== null, changes(game.revision)];

/** The copy that counts, and after it any that were changed independently and differ: a question. */
export function rivals(copies: Copy[]): Copy[] {
  const found: Copy[] = [];
  for (const head of mergedHeads(copies).filter(isCopy).sort(byKeys(progress)).reverse()) {
    if (!found.some((each) => holds(each, head))) found.push(head);
  }
  return found;
}

const saySame = (one: Head, other: Head) =>
  isCopy(one) && isCopy(other) ? holds(one, other) && holds(other, one) : isCopy(one) === isCopy(other);

/** Of two twins the earlier stays, unless only the later has been on a pad. */
export function mergedHeads(all: Head[]): Head[] {
  const isOnPad = (head: Head) => isCopy(head) && !!head.pad;
  return all.length === 1 ? all : heads([...all.filter(isOnPad), ...all], saySame);
}

export const rivalsIn = (entry: Entry) => rivals(entry.heads.filter(isCopy));

/** Null for a deleted game, which stays so while a correction disputes that. */
export const countedIn = (entry: Entry | null): Copy | null => (entry?.heads.every(isCopy) ? rivalsIn(entry)[0] : null);

export const isDisputed = (entry: Entry) => rivalsIn(entry).length > Number(entry.heads.every(isCopy));
