/** All that this browser holds, into a backup and out of one. */

import { addFound, type Found, foundIn, plainTexts, type Texts } from "../history/earlier";
import { isCopy } from "../history/game";
import { type Arrival, mergedEntry } from "../history/history";
import { loadHistory } from "../history/opening";
import { allButRecords, entries, persons, records } from "../history/shelves";
import { finishedAt } from "../history/tables";
import { t } from "../lib/platform/i18n.svelte";
import { allOrNothing, mustBeRead } from "../lib/platform/shelf.svelte";
import { parsed, STORAGE_PREFIX, storedTexts, textAt } from "../lib/platform/storage";
import { toast } from "../lib/ui/notify.svelte";
import { addLogs, allLogs } from "../net/device/logs";
import { gamesInPlay, removeGame } from "../net/games";
import { noteReminded } from "../offline/keeping.svelte";
import { UNDOS } from "../pad/game/store";
import { type Backup, readBackup, writeBackup } from "./backupFile";

const ownKinds = [UNDOS, "keeping"].map((kind) => `${STORAGE_PREFIX}${kind}.`);

/** It fails rather than leave out what cannot be read. */
export async function everything(): Promise<Backup> {
  await Promise.all([loadHistory(), records.load()]);
  mustBeRead();
  const texts = Object.entries(storedTexts()).filter(([key]) => !ownKinds.some((kind) => key.startsWith(kind)));
  const games = entries
    .all()
    .map(({ waiting: _, ...entry }) => ({ ...entry, record: records.get(entry.id) ?? undefined }));
  return {
    entries: { ...Object.fromEntries(texts), ...plainTexts() },
    history: { games, people: persons.all().flat() },
    tables: await allLogs().catch(() => Promise.reject(new Error(t("device-cannot-read")))),
  };
}

export async function saveEverything(): Promise<void> {
  writeBackup(await everything());
  noteReminded();
}

/** The table that a key such as `grasshopper.seat.CODE.x` is about. */
const codeIn = (key: string) =>
  /^[^.]+\.(?:game|seat|seen|unclaimed|daily|succession|so-far)\.([^.]+)/.exec(key)?.[1] ?? "";

/** The codes of the backup's tables whose games have been deleted here, and of those in play that have ended here. */
function overtaken(found: Found, texts: Texts): { deleted: string[]; ended: string[] } {
  const inPlay = Object.entries(texts)
    .filter(([key]) => key.startsWith(`${STORAGE_PREFIX}game.`) && !found.used.has(key))
    .map(([key, text]) => ({ code: codeIn(key), isLive: entries.get(parsed(text)?.data?.id)?.heads.some(isCopy) }));
  const over = found.games.flatMap((game) =>
    game.table ? { code: game.table.code, isLive: mergedEntry(game).heads.some(isCopy) } : [],
  );
  return {
    deleted: [...inPlay, ...over].flatMap(({ code, isLive }) => (isLive === false ? code : [])),
    ended: inPlay.flatMap(({ code, isLive }) => (isLive ? code : [])),
  };
}

/** Nobody corrects a table in play, so the copy with more rounds is simply the later one. */
const stageOf = (text: string | null): number => parsed(text)?.data?.rounds?.length ?? Number.NaN;

/** Adds the keys that are missing here. Gives how many are tables, and a function that takes them out again. */
function addTexts(texts: [key: string, text: string][]) {
  const before = new Map<string, string | null>();
  const takeBack = () => {
    for (const [key, text] of [...before].reverse()) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    }
  };
  try {
    for (const [key, text] of texts) {
      const ours = textAt(key);
      if (ours !== null && !(codeIn(key) && stageOf(text) > stageOf(ours))) continue;
      localStorage.setItem(key, text);
      before.set(key, ours);
    }
  } catch {
    takeBack();
    throw new Error(t("pad-no-room"));
  }
  return {
    takeBack,
    tables: texts.filter(([key, text]) => before.has(key) && codeIn(key) && stageOf(text) >= 0).length,
  };
}

/** Wholly or not at all. The device keeps its own settings. */
export async function loadEverything(file: Blob): Promise<Arrival> {
  const { entries: texts, history = { games: [] }, tables } = await readBackup(file);
  const found = foundIn(texts);
  if (found.isDamaged) throw new Error(t("pad-load-damaged"));
  found.games = [...found.games, ...history.games];
  found.people = [...found.people, ...(history.people ?? [])];
  await loadHistory();
  mustBeRead();
  const { deleted, ended } = overtaken(found, texts);

  // The logs go first: one that nothing lists does no harm, but a listed game needs its log.
  const logs = Object.fromEntries(Object.entries(tables ?? {}).filter(([code]) => !deleted.includes(code)));
  const differing = await addLogs(logs).catch(() => Promise.reject(new Error(t("pad-no-room"))));
  if (differing.length) toast(t("device-backup-differs", { count: differing.length }));
  found.games = found.games.filter(({ table }) => !differing.includes(table?.code ?? ""));

  const passedOver = new Set([...deleted, ...ended, ...differing]);
  const local = addTexts(Object.entries(texts).filter(([key]) => !found.used.has(key) && !passedOver.has(codeIn(key))));
  try {
    const arrival = await allOrNothing(allButRecords(), () => addFound(found));
    for (const { code, id } of gamesInPlay()) if (finishedAt(code)?.id === id) removeGame(code, []);
    return { ...arrival, added: arrival.added + local.tables };
  } catch (error) {
    local.takeBack();
    throw error;
  } finally {
    // A tab hears only of other tabs' writes by itself.
    dispatchEvent(new StorageEvent("storage"));
  }
}
