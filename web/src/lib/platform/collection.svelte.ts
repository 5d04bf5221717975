/** Stored values of one kind, each under `PREFIX.KEY`, so that no tab overwrites another's. All reading is reactive. */

import type { GenericSchema } from "valibot";
import { type Format, hasRefused, isRefused, namesUnder, stored } from "./storage";

let changes = $state(0);
let counted = 0;

/** What has failed in IndexedDB: reading the history, the latest write to it, or a write of the engine. */
export const trouble = $state({ reading: false, writing: false, engine: false });

/** Whether closing the page would lose something. */
export const cannotStore = () => tracked(hasRefused()) || trouble.writing || trouble.engine;

export function storageChanged(): void {
  changes = ++counted;
}
// A tab that was frozen, or kept for the back button, has missed its storage events.
for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, storageChanged);

function tracked<T>(value: T): T {
  void changes;
  return value;
}

export function collection<T>(prefix: string, shape?: GenericSchema, format?: Format) {
  const at = (key: string) => stored<T | null>(`${prefix}.${key}`, null, shape, format);
  const get = (key: string) => tracked(at(key).read());
  const keys = (start = "") =>
    tracked(namesUnder(`${prefix}.`)).filter((key) => key.startsWith(start) && !key.endsWith(".unreadable"));

  /** False if the browser refused. */
  function set(key: string, value: T): boolean {
    const accepted = at(key).write(value);
    storageChanged();
    return accepted;
  }

  return {
    get,
    keys,
    set,
    all: (start = ""): T[] => keys(start).flatMap((key) => get(key) ?? []),
    isUnsaved: (key: string) => tracked(isRefused(`${prefix}.${key}`)),
    remove(key: string): void {
      at(key).remove();
      storageChanged();
    },
  };
}
