/** The number on the app's icon. The page stores which tables wait, so that a push can count on from there. */

import { games } from "../net/device/database";

/** The kinds of notification that a table waits on. The others are news. */
export const DUTIES = ["turn", "question", "clock"];
const KEY = "badge";

export async function changeBadge(change: (codes: string[]) => string[]): Promise<void> {
  if (!navigator.setAppBadge) return;
  let due = change([]);
  try {
    const { store } = (await games()).transaction("values", "readwrite");
    const before = (await store.get(KEY))?.text ?? "[]";
    due = [...new Set(change(JSON.parse(before)))];
    const text = JSON.stringify(due);
    if (text !== before) await store.put({ text, expires: Infinity }, KEY);
  } catch {
    // The badge then counts what is known here.
  }
  await navigator.setAppBadge(due.length).catch(() => {});
}
