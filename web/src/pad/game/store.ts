/** The pad's games in the history, and their undo steps. All reading is reactive. */

import * as v from "valibot";
import { countedIn, isDisputed } from "../../history/copies";
import { deleteGame, gameOf, revise, saveEntry } from "../../history/history";
import { hasSeen } from "../../history/revisions";
import { entries, own } from "../../history/shelves";
import { collection } from "../../lib/platform/collection.svelte";
import { t } from "../../lib/platform/i18n.svelte";
import { go } from "../../lib/platform/router.svelte";
import { toast } from "../../lib/ui/notify.svelte";
import { type Change, GAME_VERSION, isOver, isPadGame, newGame, type PadGame, type Setup } from "./game";
import { copyOf, padGameOf } from "./played";

export const UNDOS = "pad.undo";
const UNDO_STEPS = 200;

/** Each step holds the old values of the fields that a tap changed. They fit one state of the game. */
interface Undo {
  updatedAt: string;
  /** The latest that any tab has made, which another can see here before it has heard of it. */
  revision?: string;
  steps: Change[];
  /** The steps that were undone, until something else changes. */
  redo: Change[];
}
const undos = collection<Undo>(UNDOS, v.object({ steps: v.array(v.unknown()), redo: v.array(v.unknown()) }), {
  version: GAME_VERSION,
  upgrade: (data) => ({ redo: [], ...(data as Omit<Undo, "redo">) }),
});

/** A game on screen is on the pad only if its record was imported. */
export function padGame(id: string): PadGame | null {
  const entry = entries.get(id);
  const copy = countedIn(entry);
  return copy && (copy.pad || !entry?.table) ? padGameOf(copy) : null;
}

/** The latest first. */
export function padGames(): PadGame[] {
  const when = (game: PadGame) => Date.parse(game.playedAt ?? "") || 0;
  const found = entries.keys().flatMap((id) => padGame(id) ?? []);
  return found.sort((one, other) => when(other) - when(one) || other.updatedAt.localeCompare(one.updatedAt));
}

export const savePadGame = (game: PadGame) => revise(game.id, copyOf(game));

/** Store a new game, and open it. */
export function startPadGame(setup: Setup): void {
  for (const id of undos.keys()) {
    const earlier = padGame(id);
    if (!earlier || isOver(earlier)) undos.remove(id);
  }
  const game = newGame(setup);
  savePadGame(game);
  go(`/game/${game.id}`);
}

export function removePadGame(id: string): void {
  deleteGame(id);
  undos.remove(id);
}

function historyOf(game: PadGame): Pick<Undo, "steps" | "redo"> {
  const history = undos.get(game.id);
  return history?.updatedAt === game.updatedAt ? history : { steps: [], redo: [] };
}

export const canUndo = (game: PadGame) => historyOf(game).steps.length > 0;
export const canRedo = (game: PadGame) => historyOf(game).redo.length > 0;

function isBehind(id: string): boolean {
  const latest = undos.get(id)?.revision ?? "";
  return !entries.get(id)?.heads.some((head) => hasSeen(head.revision, latest));
}

async function catchUp(id: string): Promise<void> {
  await entries.reload(id);
  if (!isBehind(id)) return;
  // That change never reached the disk. A file may have it, so its count must not be used again.
  undos.remove(id);
  own.remove("author");
}

/** Nothing is written over a game that is no longer the one shown, or that would settle a question unasked. */
function isCurrent(shown: PadGame): boolean {
  const entry = entries.get(shown.id);
  const isAsked = !!entry && isDisputed(entry);
  if (isBehind(shown.id)) void catchUp(shown.id);
  else if (!isAsked && gameOf(shown.id)?.revision === shown.revision) return true;
  toast(t(isAsked ? "pad-answer-first" : "pad-changed-elsewhere"));
  return false;
}

function write(shown: PadGame, fields: Change, steps: Change[], redo: Change[]): PadGame | null {
  const updatedAt = new Date(Math.max(Date.now(), (Date.parse(shown.updatedAt) || 0) + 1)).toISOString();
  const next = { ...shown, mending: null, ...fields, updatedAt };
  if (!isPadGame(next)) return null;
  savePadGame(next);
  const now = padGame(shown.id);
  undos.set(shown.id, { updatedAt, revision: now?.revision, steps: steps.slice(-UNDO_STEPS), redo });
  return now;
}

/** The values that these fields would replace. A correction is undone as a whole, and not tap by tap. */
function oldValues(game: PadGame, fields: Change): Change {
  const isChanged = (field: keyof PadGame) => JSON.stringify(game[field]) !== JSON.stringify(fields[field]);
  const changed = (Object.keys(fields) as (keyof PadGame)[]).filter((field) => field !== "mending" && isChanged(field));
  return Object.fromEntries(changed.map((field) => [field, game[field]]));
}

/** Store a change at once, as one step for undo. False if it was not made. */
export function change(shown: PadGame, fields: Change): boolean {
  if (!isCurrent(shown)) return false;
  const step = oldValues(shown, fields);
  if (Object.keys(step).length) return write(shown, fields, [...historyOf(shown).steps, step], []) !== null;
  // Looking at a cell, or saving what was there, leaves the game as old as it was.
  const next = { ...shown, ...fields };
  const [entry, before] = [entries.get(shown.id), gameOf(shown.id)];
  if (!entry || !isPadGame(next)) return false;
  saveEntry({ ...entry, heads: entry.heads.map((head) => (head === before ? copyOf(next) : head)) });
  return true;
}

/** The game as it then is, or null if nothing was undone. */
export function undo(shown: PadGame): PadGame | null {
  if (!isCurrent(shown)) return null;
  const { steps, redo } = historyOf(shown);
  const step = steps.at(-1);
  return step ? write(shown, step, steps.slice(0, -1), [...redo, oldValues(shown, step)]) : null;
}

export function redo(shown: PadGame): PadGame | null {
  if (!isCurrent(shown)) return null;
  const history = historyOf(shown);
  const step = history.redo.at(-1);
  return step ? write(shown, step, [...history.steps, oldValues(shown, step)], history.redo.slice(0, -1)) : null;
}
