/**
 * What grows with the games, in IndexedDB. A page reads what it needs into memory once, and there all reading is
 * reactive. What one run of code writes goes to disk in one transaction, and then to the other tabs.
 */

import { type DBSchema, type IDBPObjectStore, unwrap } from "idb";
import { untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import { opener, reconnecting } from "../../net/device/database";
import { trouble } from "./collection.svelte";
import { t } from "./i18n.svelte";

type Key = [shelf: string, key: string];
const INDEXES = ["table.code", "table.endedAt", "waiting"] as const;
type Index = (typeof INDEXES)[number];

interface Shelves extends DBSchema {
  values: { key: Key; value: unknown; indexes: Record<Index, IDBValidKey> };
}
type Store<Mode extends IDBTransactionMode> = IDBPObjectStore<Shelves, ["values"], "values", Mode>;
type Reading = (store: Store<"readonly" | "readwrite">) => Promise<unknown>;

const NAME = "grasshopper-history";
const database = opener<Shelves>(NAME, (made) => {
  const store = made.createObjectStore("values");
  for (const path of INDEXES) store.createIndex(path, path);
});
const otherTabs = new BroadcastChannel(NAME);

const memory = new Map<string, SvelteMap<string, unknown>>();
/** By key as text, the changes that are not on disk yet. Undefined is a removal. */
let unsaved = new Map<string, { key: Key; value: unknown }>();
/** What this page has asked for, by name. */
const readings = new Map<string, { reading: Reading; done: Promise<void> }>();
let writing = Promise.resolve(true);
let isWriteDue = false;
/** How to take back the changes of `allOrNothing`. */
let rollback: (() => void)[] | null = null;

function remember([shelf, key]: Key, value: unknown): void {
  if (value === undefined) memory.get(shelf)?.delete(key);
  else memory.get(shelf)?.set(key, value);
}

const found = (key: Key, value: unknown) => unsaved.has(String(key)) || remember(key, value);

async function read(reading: Reading): Promise<void> {
  try {
    await reconnecting(async () => reading((await database()).transaction("values").store));
  } catch {
    trouble.reading = true;
  }
}

function readOnce(name: string, reading: Reading): Promise<void> {
  if (!readings.has(name)) readings.set(name, { reading, done: read(reading) });
  return readings.get(name)?.done ?? Promise.resolve();
}

const readKeys =
  (keys: Key[]): Reading =>
  (store) =>
    Promise.all(keys.map(async (key) => found(key, await store.get(key))));

otherTabs.onmessage = ({ data }) => read(readKeys(data));
// A page that was kept for the back button has missed those messages.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const { reading } of readings.values()) void read(reading);
});
addEventListener("beforeunload", (event) => {
  if (trouble.writing && unsaved.size) event.preventDefault();
});

/** For whatever would take a failed read for an empty history. */
export function mustBeRead(): void {
  if (trouble.reading) throw new Error(t("device-cannot-read"));
}

const openForWriting = () =>
  reconnecting(async () => (await database()).transaction("values", "readwrite", { durability: "strict" }).store);

async function put(store: Store<"readwrite">): Promise<void> {
  const [batch, plain, { transaction }] = [[...unsaved], unwrap(store), store];
  try {
    // What could not be read must not be overwritten.
    mustBeRead();
    for (const [, { key, value }] of batch) value === undefined ? plain.delete(key) : plain.put(value, key);
    // Now it is written even if the page closes.
    transaction.commit();
  } catch {
    transaction.abort();
  }
  await transaction.done;
  for (const [name, change] of batch) if (unsaved.get(name) === change) unsaved.delete(name);
  otherTabs.postMessage(batch.map(([, { key }]) => key));
}

/** What is refused stays in memory, and is tried again with the next change. */
async function write(): Promise<boolean> {
  isWriteDue = true;
  const opened = openForWriting().finally(() => (isWriteDue = false));
  trouble.writing = await opened.then(put).then(
    () => false,
    () => true,
  );
  return !trouble.writing;
}

function change(key: Key, value: unknown): void {
  const before = untrack(() => memory.get(key[0])?.get(key[1]));
  rollback?.unshift(() => remember(key, before));
  remember(key, value);
  unsaved.set(String(key), { key, value });
  if (!rollback && !isWriteDue) writing = write();
}

/** Whether the changes so far have reached the disk. */
export const saved = () => writing;

/** Reads these shelves afresh and does the work in the same transaction, so that no other tab comes between. */
export function allOrNothing<T>(shelves: Shelf<unknown>[], work: () => T): Promise<T> {
  const done = writing.then(async () => {
    const undoing: (() => void)[] = [];
    let earlier = unsaved;
    try {
      const store = await openForWriting();
      await Promise.all(shelves.map((shelf) => shelf.readWhole(store)));
      [rollback, earlier] = [undoing, new Map(unsaved)];
      const result = work();
      rollback = null;
      await put(store);
      return result;
    } catch {
      for (const step of undoing) step();
      [rollback, unsaved] = [null, earlier];
      mustBeRead();
      throw new Error(t("pad-no-room"));
    }
  });
  writing = done.then(
    () => true,
    () => false,
  );
  return done;
}

/** Values of one kind. `get` and `all` know only what has been loaded. No loading rejects: see `mustBeRead`. */
export class Shelf<T> {
  readonly #values = new SvelteMap<string, T>();

  constructor(readonly name: string) {
    memory.set(name, this.#values);
  }

  get = (key: string): T | null => this.#values.get(key) ?? null;
  keys = () => [...this.#values.keys()];
  all = () => [...this.#values.values()];

  /** As JSON, since IndexedDB takes no proxies. */
  set(key: string, value: T): void {
    change([this.name, key], JSON.parse(JSON.stringify(value)));
  }

  remove = (key: string) => change([this.name, key], undefined);

  readWhole: Reading = async (store) => {
    const range = IDBKeyRange.bound([this.name], [this.name, []]);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    const onDisk = new Map(keys.map(([, key], index) => [key, values[index]]));
    for (const key of new Set([...this.keys(), ...onDisk.keys()])) found([this.name, key], onDisk.get(key));
  };

  load = () => readOnce(this.name, this.readWhole);

  async loadOne(key: string): Promise<T | null> {
    await readOnce(`${this.name}/${key}`, readKeys([[this.name, key]]));
    return this.get(key);
  }

  reload = (key: string) => read(readKeys([[this.name, key]]));

  /** Those whose field lies between two values, from the highest down. */
  loadBy(index: Index, [lowest, highest]: IDBValidKey[], most = Infinity): Promise<void> {
    return readOnce(`${index} ${lowest} ${highest} ${most}`, async (store) => {
      let cursor = await store.index(index).openCursor(IDBKeyRange.bound(lowest, highest), "prev");
      for (let count = 1; cursor; cursor = count++ < most ? await cursor.continue() : null) {
        found(cursor.primaryKey, cursor.value);
      }
    });
  }
}
