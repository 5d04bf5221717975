/** Browser storage: each value is `{version, data}` under `grasshopper.NAME`, and no failure throws. */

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

export const STORAGE_PREFIX = "grasshopper.";
const refused = new Map<string, string>();

function textAt(key: string): string | null {
  try {
    return refused.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function stored<T>(
  name: string,
  version: number,
  fallback: () => T,
  isValid: (data: unknown) => boolean = () => true,
  /** Turns the data of an earlier version into this one's. */
  upgrade?: (data: unknown) => unknown,
): Stored<T> {
  const key = STORAGE_PREFIX + name;

  function open(text: string | null): { data: T } | null {
    try {
      const found = JSON.parse(text ?? "");
      if (upgrade && found.version < version) Object.assign(found, { version, data: upgrade(found.data) });
      return found.version === version && "data" in found && isValid(found.data) ? found : null;
    } catch {
      return null;
    }
  }

  function read(): T {
    const found = open(textAt(key));
    return found ? found.data : fallback();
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
    remove() {
      refused.delete(key);
      try {
        localStorage.removeItem(key);
      } catch {
        // Storage is switched off, so it holds nothing.
      }
    },
    watch(listener) {
      const onStorage = (event: StorageEvent) => {
        if (event.key === key || event.key === null) listener(read());
      };
      addEventListener("storage", onStorage);
      return () => removeEventListener("storage", onStorage);
    },
  };
}
