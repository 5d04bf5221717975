/** The logs of this device's tables. */

import { type Entry, games } from "./database";

export type Logs = Record<string, Entry[]>;

/** Other tabs' engines are told which table to look at. */
export const CHANNEL = "grasshopper-games";
const from = (code: string, seq = 0) => IDBKeyRange.bound([code, seq], [code, Infinity]);

export const readLog = async (code: string, seq = 0) => (await games()).getAll("entries", from(code, seq));

export const removeLog = async (code: string) => (await games()).delete("entries", from(code));

/** All or none, and on disk. False if the log has one of these places filled, or lacks the one before. */
export async function appendToLog(code: string, entries: Entry[]): Promise<boolean> {
  const writing = (await games()).transaction("entries", "readwrite", { durability: "strict" });
  const write = async () => {
    const [first] = entries[0];
    const around = await writing.store.getAllKeys(from(code, Math.max(first - 1, 0)), 2);
    if (first ? around.length !== 1 || around[0][1] !== first - 1 : around.length) return false;
    await Promise.all(entries.map((entry) => writing.store.add(entry, [code, entry[0]])));
    return true;
  };
  return (await Promise.all([write(), writing.done]))[0];
}

export async function allLogs(): Promise<Logs> {
  const { store } = (await games()).transaction("entries");
  const [keys, entries] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const logs: Logs = {};
  for (const [index, [code]] of keys.entries()) {
    logs[code] ??= [];
    logs[code].push(entries[index]);
  }
  return logs;
}

/** Adds the logs, and the entries, that are missing here. Gives the codes of those that went another way here. */
export async function addLogs(logs: Logs): Promise<string[]> {
  const differing: string[] = [];
  for (const [code, theirs] of Object.entries(logs)) {
    const ours = await readLog(code);
    if (ours.some(([seq, , event]) => seq < theirs.length && theirs[seq][2] !== event)) differing.push(code);
    else if (theirs.length > ours.length) await appendToLog(code, theirs.slice(ours.length));
  }
  return differing;
}
