/** Browser storage: each value is `{version, data}` under `grasshopper.NAME`, and no failure throws. */

import * as v from "valibot";

export interface Stored<T> {
  /** The stored value, or the fallback if there is none that this version understands. */
  read(): T;
  /** False if the browser refused. The value then lasts until the page closes. */
  write(value: T): boolean;
  /** Read afresh, change and write, so that another tab's work is kept. */
  update(change: (value: T) => T): boolean;
  remove(): void;
  /** Calls back when another tab writes. Returns a function that stops this. */
  watch(listener: (value: T) => void): () => void;
}

export interface Format {
  version: number;
  /** Turns the data of an earlier version into this one's. */
  upgrade?(data: unknown): unknown;
}

export const STORAGE_PREFIX = "grasshopper.";
/** By key, what the browser would not store. */
const refused = new Map<string, string>();

export const isRefused = (name: string) => refused.has(STORAGE_PREFIX + name);

let isSwitchedOff = false;

export const hasRefused = () => isSwitchedOff || refused.size > 0;

export function textAt(key: string): string | null {
  try {
    return refused.get(key) ?? localStorage.getItem(key);
  } catch {
    isSwitchedOff = true;
    return null;
  }
}

export function removeText(key: string): void {
  refused.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is switched off, so it holds nothing.
  }
}

export function parsed(text: string | null) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** What follows the prefix in each name that has it, in order. */
export function namesUnder(prefix: string): string[] {
  const [start, keys] = [STORAGE_PREFIX + prefix, [...refused.keys()]];
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // Storage is switched off.
  }
  return [...new Set(keys)].flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : [])).sort();
}

/** By whole key. */
export const storedTexts = () =>
  Object.fromEntries(namesUnder("").map((name) => [STORAGE_PREFIX + name, textAt(STORAGE_PREFIX + name) ?? ""]));

/** A `shape` need only name what the app cannot do without. The data is handed out whole. */
export function stored<T>(
  name: string,
  fallback: T,
  shape: v.GenericSchema = v.unknown(),
  { version, upgrade }: Format = { version: 1 },
): Stored<T> {
  const key = STORAGE_PREFIX + name;

  function open(text: string | null): { data: T } | null {
    try {
      const found = JSON.parse(text ?? "");
      if (upgrade && found.version < version) Object.assign(found, { version, data: upgrade(found.data) });
      return found.version === version && "data" in found && v.is(shape, found.data) ? found : null;
    } catch {
      return null;
    }
  }

  function read(): T {
    const found = open(textAt(key));
    return found ? found.data : fallback;
  }

  function write(data: T): boolean {
    const text = JSON.stringify({ version, data });
    try {
      // What is damaged, or from a newer release, is put aside and not destroyed.
      const before = localStorage.getItem(key);
      if (before !== null && !open(before)) localStorage.setItem(`${key}.unreadable`, before);
      localStorage.setItem(key, text);
      refused.delete(key);
      return true;
    } catch {
      refused.set(key, text);
      return false;
    }
  }

  return {
    read,
    write,
    update: (change) => write(change(read())),
    remove: () => removeText(key),
    watch(listener) {
      const onStorage = (event: StorageEvent) => {
        if (event.key === key || event.key === null) listener(read());
      };
      addEventListener("storage", onStorage);
      return () => removeEventListener("storage", onStorage);
    },
  };
}
