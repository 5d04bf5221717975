/** The backup file: writing and reading it. */

import * as v from "valibot";
import type { Piece } from "../history/history";
import { download } from "../lib/platform/download";
import { t } from "../lib/platform/i18n.svelte";
import { parsed, STORAGE_PREFIX } from "../lib/platform/storage";
import { unknownRule } from "../lib/rules";
import type { Logs } from "../net/device/logs";
import { PIECE } from "./piece";

const FORMAT = "grasshopper-browser";
/** Versions 1 and 2 have no `history`: their games are among the entries. */
const VERSION = 3;
/** A game on the device takes 70 KB with its log. No browser reads a much longer text. */
const MAX_BYTES = 500_000_000;
const FIRST_BYTES = 20_000_000;

/** A file may have more fields, which are ignored. */
export interface Backup {
  /** The stored text under each key. */
  entries: Record<string, string>;
  history?: Piece;
  /** The logs of the games that were played on the device alone. */
  tables?: Logs;
}

export const backupText = (backup: Backup) => JSON.stringify({ format: FORMAT, version: VERSION, ...backup });

export function writeBackup(backup: Backup): void {
  download(`grasshopper-all-${new Date().toISOString().slice(0, 10)}.json`, backupText(backup));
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
  version: v.picklist([1, 2, VERSION]),
  entries: v.record(v.pipe(v.string(), v.startsWith(STORAGE_PREFIX)), v.string()),
  history: v.optional(PIECE),
  tables: v.nullish(v.record(v.string(), v.pipe(v.array(v.array(v.unknown())), v.everyItem(isEntry)))),
});

const HOUSES = v.object({
  history: v.object({ games: v.array(v.object({ heads: v.array(v.object({ house: v.optional(v.object({})) })) })) }),
});
const unknownRuleIn = ({ history }: v.InferOutput<typeof HOUSES>) =>
  history.games.flatMap(({ heads }) => heads.flatMap(({ house }) => unknownRule(house) ?? []))[0];

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BYTES) throw new Error(t("file-too-large", { limit: MAX_BYTES }));
  if (!(await isBackup(file))) throw new Error(t("pad-load-not-ours"));
  const saved = parsed(await textOf(file));
  if (saved?.version > VERSION) throw new Error(t("pad-load-newer"));
  const unknown = v.is(HOUSES, saved) && unknownRuleIn(saved);
  if (unknown) throw new Error(t("house-unknown", { rule: unknown }));
  if (!v.safeParse(BACKUP, saved).success) throw new Error(t("pad-load-damaged"));
  return saved;
}
