/** All that this browser holds, to one file and back. */

import { download } from "../../lib/platform/download";
import { t } from "../../lib/platform/i18n.svelte";
import { STORAGE_PREFIX } from "../../lib/platform/storage";
import { isPadGame } from "../game/game";
import { GAME_PREFIX, isUnsaved, namesUnder, padGames, STORE_VERSION, UNDO_PREFIX } from "../game/store.svelte";

const FORMAT = "grasshopper-browser";
const VERSION = 1;
/** A browser stores about 5 MB, and quoting may double that. */
const MAX_BYTES = 20_000_000;

/** The stored text under each key. */
type Entries = Record<string, string>;

export function saveEverything(): void {
  const entries: Entries = {};
  for (const name of namesUnder("").sort()) {
    const key = STORAGE_PREFIX + name;
    if (!name.startsWith(UNDO_PREFIX)) entries[key] = localStorage.getItem(key) ?? "";
  }
  for (const data of padGames().filter((game) => isUnsaved(game.id))) {
    entries[STORAGE_PREFIX + GAME_PREFIX + data.id] = JSON.stringify({ version: STORE_VERSION, data });
  }
  const day = new Date().toISOString().slice(0, 10);
  download(`grasshopper-all-${day}.json`, JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1));
}

function parsed(text: string | null) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // An editor may have saved it again as UTF-16.
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}

export const isSavedBrowser = async (file: Blob) => (await textOf(file.slice(0, MAX_BYTES))).includes(`"${FORMAT}"`);

async function entriesOf(file: Blob): Promise<Entries> {
  if (file.size > MAX_BYTES) throw new Error(t("file-too-large", { limit: MAX_BYTES }));
  if (!(await isSavedBrowser(file))) throw new Error(t("pad-load-not-ours"));
  const saved = parsed(await textOf(file));
  if (saved?.version > VERSION) throw new Error(t("pad-load-newer"));
  const entries = saved?.format === FORMAT && saved.version === VERSION ? saved.entries : null;
  if (!entries || typeof entries !== "object" || !Object.entries(entries).every(isValidEntry)) {
    throw new Error(t("pad-load-damaged"));
  }
  return entries;
}

function isValidEntry([key, text]: [string, unknown]): boolean {
  if (!key.startsWith(STORAGE_PREFIX) || typeof text !== "string") return false;
  if (!key.startsWith(STORAGE_PREFIX + GAME_PREFIX) || key.endsWith(".unreadable")) return true;
  const entry = parsed(text);
  return entry?.version > STORE_VERSION || isPadGame(entry?.data);
}

/** Of two copies of a game, the one with more rounds wins, and then the later one. Else this device's stays. */
function replaces(theirs: string, ours: string | null): boolean {
  if (ours === null) return true;
  const [other, own] = [parsed(theirs), parsed(ours)];
  if (!isGame(other) || !isGame(own) || other.version !== own.version) return false;
  const ahead = other.data.rounds.length - own.data.rounds.length;
  return ahead > 0 || (ahead === 0 && other.data.updatedAt > own.data.updatedAt);
}

const isGame = (entry: { data?: { rounds?: unknown } } | null) => Array.isArray(entry?.data?.rounds);

/** Adds the file to what is here, wholly or not at all. Returns how many games were new or newer. */
export async function loadEverything(file: Blob): Promise<number> {
  const entries = await entriesOf(file);
  const before = new Map<string, string | null>();
  try {
    for (const [key, text] of Object.entries(entries)) {
      const ours = localStorage.getItem(key);
      if (!replaces(text, ours)) continue;
      localStorage.setItem(key, text);
      before.set(key, ours);
    }
  } catch {
    for (const [key, text] of [...before].reverse()) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
    }
    throw new Error(t("pad-no-room"));
  }
  // A tab hears only of other tabs' writes by itself.
  dispatchEvent(new StorageEvent("storage"));
  return [...before.keys()].filter((key) => isGame(parsed(entries[key]))).length;
}
