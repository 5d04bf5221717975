/** The IndexedDB databases, which the page, the engine's worker and the service worker share. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** As `grasshopper.table.log.Entry`. */
export type Entry = [seq: number, idempotencyKey: string | null, event: string];

interface Games extends DBSchema {
  entries: { key: [code: string, seq: number]; value: Entry };
  values: { key: string; value: { text: string; expires: number }; indexes: { expires: number } };
}

interface Files extends DBSchema {
  files: { key: string; value: ArrayBuffer };
}

const closers: (() => void)[] = [];

/** A browser can lose a connection without saying so. What fails is done once more, on new ones. */
export async function reconnecting<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch {
    for (const close of closers) close();
    return work();
  }
}

/** Opens it when needed, and again after the browser has closed it. */
export function opener<T extends DBSchema>(name: string, create: (database: IDBPDatabase<T>) => void) {
  let opened: Promise<IDBPDatabase<T>> | undefined;
  const forget = () => {
    opened = undefined;
  };
  const blocking = () => {
    opened?.then((database) => database.close()).catch(() => {});
    forget();
  };
  closers.push(blocking);
  return async () => {
    opened ??= openDB<T>(name, 1, { upgrade: create, terminated: forget, blocking });
    opened.catch(forget);
    return opened;
  };
}

/** Like the seats in `localStorage`, the games belong to the whole host. */
export const games = opener<Games>("grasshopper-games", (database) => {
  database.createObjectStore("entries");
  database.createObjectStore("values").createIndex("expires", "expires");
});

const byBase = new Map<string, () => Promise<IDBPDatabase<Files>>>();

/** The engine's files belong to one folder of it, since two folders may hold different releases. */
export function engineFiles(base: string): Promise<IDBPDatabase<Files>> {
  const open =
    byBase.get(base) ?? opener<Files>(`grasshopper-engine ${base}`, (made) => made.createObjectStore("files"));
  byBase.set(base, open);
  return open();
}
