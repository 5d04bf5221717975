/** The backup file: writing and reading it. */

import * as v from "valibot";
import { download } from "../lib/platform/download";
import { t } from "../lib/platform/i18n.svelte";
import { STORAGE_PREFIX } from "../lib/platform/storage";
import type { Logs } from "../net/device/logs";

const FORMAT = "grasshopper-browser";
/** Version 1 differs only in the version of its pad games. */
const VERSION = 2;
/** A browser stores about 5 MB, quoting may double that, and a game on the device takes 70 KB. */
const MAX_BYTES = 200_000_000;
const FIRST_BYTES = 20_000_000;

/** A file may have more fields, which are ignored. */
export interface Backup {
  /** The stored text under each key. */
  entries: Record<string, string>;
  /** The logs of the games that were played on the device alone. */
  tables?: Logs;
}

export const backupText = (backup: Backup) => JSON.stringify({ format: FORMAT, version: VERSION, ...backup }, null, 1);

export function writeBackup(backup: Backup): void {
  download(`grasshopper-all-${new Date().toISOString().slice(0, 10)}.json`, backupText(backup));
}

export function parsed(text: string | null) {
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

const FORMAT_FIELD = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);
export const isBackup = async (file: Blob) => FORMAT_FIELD.test(await textOf(file.slice(0, FIRST_BYTES)));

const isEntry = (entry: unknown[], seq: number) => entry[0] === seq && Boolean(parsed(String(entry[2]))?.type);
const BACKUP = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  entries: v.record(v.pipe(v.string(), v.startsWith(STORAGE_PREFIX)), v.string()),
  tables: v.nullish(v.record(v.string(), v.pipe(v.array(v.array(v.unknown())), v.everyItem(isEntry)))),
});

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BYTES) throw new Error(t("file-too-large", { limit: MAX_BYTES }));
  if (!(await isBackup(file))) throw new Error(t("pad-load-not-ours"));
  const saved = parsed(await textOf(file));
  if (saved?.version > VERSION) throw new Error(t("pad-load-newer"));
  if (!v.safeParse(BACKUP, saved).success) throw new Error(t("pad-load-damaged"));
  return saved;
}
