/** All that this browser holds, into a backup and out of one. */

import { t } from "../lib/platform/i18n.svelte";
import { namesUnder, STORAGE_PREFIX, textAt } from "../lib/platform/storage";
import { toast } from "../lib/ui/notify.svelte";
import { addLogs, allLogs } from "../net/device/logs";
import { type Arrival, addGames } from "../pad/copies/adding";
import { isPadGame, type PadGame, upgraded } from "../pad/game/game";
import { GAME_VERSION, GAMES, UNDOS } from "../pad/game/store";
import { type Backup, parsed, readBackup, writeBackup } from "./backupFile";

type Entries = Backup["entries"];
const PAD_GAME = `${STORAGE_PREFIX}${GAMES}.`;

export async function everything(): Promise<Backup> {
  const keys = namesUnder("").flatMap((name) => (name.startsWith(`${UNDOS}.`) ? [] : STORAGE_PREFIX + name));
  const entries = Object.fromEntries(keys.map((key) => [key, textAt(key) ?? ""]));
  // With IndexedDB switched off, it holds no game.
  return { entries, tables: await allLogs().catch(() => ({})) };
}

export const saveEverything = async () => writeBackup(await everything());

export async function loadEverything(file: Blob): Promise<Arrival> {
  const { entries, tables = {} } = await readBackup(file);
  // A damaged pad game stops the file before anything is stored.
  for (const [key, text] of Object.entries(entries)) padGameIn(key, text);
  // The logs go first: one that nothing lists does no harm, but a listed game needs its log.
  const differing = await addLogs(tables).catch(() => Promise.reject(new Error(t("pad-no-room"))));
  if (differing.length) toast(t("device-backup-differs", { count: differing.length }));
  const isOwn = ([key]: [string, string]) => !differing.some((code) => key === `${STORAGE_PREFIX}game.${code}`);
  return addEntries(Object.fromEntries(Object.entries(entries).filter(isOwn)));
}

/** Null for any other entry, and for a game that only a newer release can open. */
function padGameIn(key: string, text: string): PadGame | null {
  const entry = parsed(text);
  const isOurs = key.startsWith(PAD_GAME) && !key.endsWith(".unreadable");
  if (!isOurs || entry?.version > GAME_VERSION) return null;
  const game = entry?.version < GAME_VERSION ? upgraded(entry.data) : entry?.data;
  if (!isPadGame(game)) throw new Error(t("pad-load-damaged"));
  return game;
}

/** Of a game on screen. Nobody corrects those, so the copy with more rounds is simply the later one. */
const stageOf = (text: string | null): number => {
  const data = parsed(text)?.data;
  return Array.isArray(data?.rounds) ? 2 * data.rounds.length + Number(data.phase === "finished") : Number.NaN;
};

/** Adds these to what is here, wholly or not at all. The device keeps its own settings and pad games. */
function addEntries(entries: Entries): Arrival {
  const found = Object.entries(entries).map(([key, text]) => ({ key, text, game: padGameIn(key, text) }));
  const before = new Map<string, string | null>();
  try {
    for (const { key, text, game } of found) {
      const ours = localStorage.getItem(key);
      const isAhead = !key.startsWith(PAD_GAME) && stageOf(text) > stageOf(ours);
      if (game || (ours !== null && !isAhead)) continue;
      localStorage.setItem(key, text);
      before.set(key, ours);
    }
    const arrival = addGames(found.flatMap(({ game }) => game ?? []));
    // A tab hears only of other tabs' writes by itself.
    dispatchEvent(new StorageEvent("storage"));
    const onScreen = [...before.keys()].filter((key) => stageOf(entries[key]) >= 0);
    return { ...arrival, added: arrival.added + onScreen.length };
  } catch {
    for (const [key, text] of [...before].reverse()) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    }
    throw new Error(t("pad-no-room"));
  }
}
