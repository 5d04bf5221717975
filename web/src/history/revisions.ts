/** Revisions as version vectors. The twin of `grasshopper.history.revisions`. */

const MAX_LENGTH = 2000;
const REVISION = /^[0-9a-z]{1,16}:[1-9]\d{0,8}( [0-9a-z]{1,16}:[1-9]\d{0,8})*$/;

export const isRevision = (text: unknown): text is string =>
  typeof text === "string" && text.length <= MAX_LENGTH && REVISION.test(text);

/** FNV-1a, since plain http has no `crypto.subtle`. */
export const hashOf = (bytes: Uint8Array) =>
  (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261) >>> 0).toString(16).padStart(8, "0");

/** An author that is the content's own hash, so that all who start from equal content agree. */
export const authorOf = (content: unknown) => hashOf(new TextEncoder().encode(JSON.stringify(content)));

/** For what has no revision. */
export const root = (content: unknown) => `${authorOf(content)}:1`;

const counts = (revision: string) =>
  [...revision.matchAll(/(\w+):(\d+)/g)].map(([, author, count]): [string, number] => [author, Number(count)]);

/** Of a change that `author` makes, knowing all of these. */
export function after(revisions: string[], author: string): string {
  const seen = new Map<string, number>();
  for (const [each, count] of revisions.flatMap(counts)) seen.set(each, Math.max(count, seen.get(each) ?? 0));
  seen.set(author, (seen.get(author) ?? 0) + 1);
  const authors = [...seen.keys()].sort();
  return authors.map((each) => `${each}:${seen.get(each)}`).join(" ");
}

/** Whether `one` is `other`, or descends from it. */
export function hasSeen(one: string, other: string): boolean {
  const seen = new Map(counts(one));
  return counts(other).every(([author, count]) => (seen.get(author) ?? 0) >= count);
}

export const changes = (revision: string) => counts(revision).reduce((sum, [, count]) => sum + count, 0);

const descends = (one: string, other: string) => hasSeen(one, other) && !hasSeen(other, one);

/** The merge: the copies from which no other descends. Neither order nor repetition matters. */
export function heads<Copy extends { revision: string }>(
  copies: Copy[],
  saySame: (one: Copy, other: Copy) => boolean,
): Copy[] {
  const isTwin = (one: Copy, other: Copy) => one.revision === other.revision && saySame(one, other);
  return copies
    .filter((copy) => !copies.some((each) => descends(each.revision, copy.revision)))
    .filter((copy, index, all) => all.findIndex((each) => isTwin(each, copy)) === index)
    .sort(byKeys((copy) => [copy.revision, JSON.stringify(copy)]));
}

/** Orders by the first key that differs, and the same in every language. */
export const byKeys =
  <T>(keysOf: (each: T) => (string | number | boolean)[]) =>
  (one: T, other: T): number => {
    const [ours, theirs] = [keysOf(one), keysOf(other)];
    const at = ours.findIndex((key, index) => key !== theirs[index]);
    return at < 0 ? 0 : ours[at] < theirs[at] ? -1 : 1;
  };
