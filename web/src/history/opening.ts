/** What a page waits for before it shows any of the history. */

import { storageChanged } from "../lib/platform/collection.svelte";
import { allOrNothing } from "../lib/platform/shelf.svelte";
import { removeText, storedTexts, textAt } from "../lib/platform/storage";
import { noteWorthKeeping } from "../offline/keeping.svelte";
import { addFound, foundIn } from "./earlier";
import { allButRecords, challenges, days, entries, own, persons, sentResults } from "./shelves";

/**
 * Moves what belongs in the history out of `localStorage`. It is a merge, so being cut off, or run by two tabs,
 * does no harm, and a key goes only once its value is on disk.
 */
async function migrate(): Promise<void> {
  const texts = storedTexts();
  const found = foundIn(texts);
  if (!found.used.size) return;
  try {
    await allOrNothing(allButRecords(), () => addFound(found));
  } catch {
    // The keys stay, and this page works with their values in memory.
    await Promise.all(allButRecords().map((shelf) => shelf.load()));
    addFound(found);
    return;
  }
  // A tab of the earlier release may have written meanwhile.
  for (const key of found.used) if (textAt(key) === texts[key]) removeText(key);
  storageChanged();
  // There may have been no room for its mark until now.
  if (found.games.length) noteWorthKeeping();
}

let migrated: Promise<void> | undefined;

/** The people, and no games yet. Like all loading, it never rejects. */
export async function openHistory(): Promise<void> {
  migrated ??= migrate();
  await migrated;
  await Promise.all([own.load(), persons.load(), days.load(), challenges.load(), sentResults.load()]);
}

export async function loadHistory(): Promise<void> {
  await openHistory();
  await Promise.all(allButRecords().map((shelf) => shelf.load()));
  if (entries.keys().length) noteWorthKeeping();
}
