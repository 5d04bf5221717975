/** The pad's games in the browser's storage: one key for each, so that tabs never overwrite each other. */

import { t } from "../../lib/platform/i18n.svelte";
import { go } from "../../lib/platform/router.svelte";
import { STORAGE_PREFIX, stored } from "../../lib/platform/storage";
import { toast } from "../../lib/ui/notify.svelte";
import { type Change, isOver, isPadGame, newGame, type PadGame, type Setup, upgraded } from "./game";

export const GAME_PREFIX = "pad.game.";
export const UNDO_PREFIX = "pad.undo.";
export const GAME_VERSION = 2;
const UNDO_STEPS = 200;

/** Each step holds the old values of the fields that a tap changed. They fit one state of the game. */
interface Undo {
  updatedAt: string;
  steps: Change[];
  /** The steps that were undone, until something else changes. */
  redo: Change[];
}
const isUndo = (data: unknown) => [(data as Undo)?.steps, (data as Undo)?.redo].every(Array.isArray);

const gameAt = (id: string) =>
  stored<PadGame | null>(
    GAME_PREFIX + id,
    GAME_VERSION,
    () => null,
    (data) => isPadGame(data) && data.id === id,
    upgraded,
  );
const undoAt = (id: string) =>
  stored<Undo | null>(
    UNDO_PREFIX + id,
    GAME_VERSION,
    () => null,
    isUndo,
    (data) => ({ ...(data as Undo), redo: [] }),
  );

let changes = $state(0);
let counted = 0;
export function storeChanged(): void {
  changes = ++counted;
}
// A tab that was frozen, or kept for the back button, has missed its storage events.
for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, storeChanged);

/** Games that the browser refused to store. They last until the page closes. */
const refused = new Set<string>();
addEventListener("beforeunload", (event) => refused.size && event.preventDefault());

/** Reactive, as is all that reads the store. */
export function isUnsaved(id: string): boolean {
  void changes;
  return refused.has(id);
}

/** What follows the prefix in each stored name that has it. */
export function namesUnder(prefix: string): string[] {
  void changes;
  const start = STORAGE_PREFIX + prefix;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  } catch {
    return [];
  }
}

export function padGame(id: string): PadGame | null {
  void changes;
  return gameAt(id).read();
}

/** The latest first. */
export function padGames(): PadGame[] {
  const when = (game: PadGame) => Date.parse(game.playedAt ?? "") || 0;
  return [...new Set([...namesUnder(GAME_PREFIX), ...refused])]
    .flatMap((id) => gameAt(id).read() ?? [])
    .sort((one, other) => when(other) - when(one) || other.updatedAt.localeCompare(one.updatedAt));
}

/** False if the browser refused. */
export function savePadGame(game: PadGame): boolean {
  let accepted = gameAt(game.id).write(game);
  if (!accepted) {
    // Storage may be full: drop the undo histories to make room.
    for (const id of namesUnder(UNDO_PREFIX)) undoAt(id).remove();
    accepted = gameAt(game.id).write(game);
  }
  if (accepted) refused.delete(game.id);
  else refused.add(game.id);
  storeChanged();
  return accepted;
}

/** Store a new game, and open it. */
export function startPadGame(setup: Setup): void {
  for (const id of namesUnder(UNDO_PREFIX)) {
    const earlier = gameAt(id).read();
    if (!earlier || isOver(earlier)) undoAt(id).remove();
  }
  const game = newGame(setup);
  savePadGame(game);
  go(`/game/${game.id}`);
}

export function removePadGame(id: string): void {
  gameAt(id).remove();
  undoAt(id).remove();
  refused.delete(id);
  storeChanged();
}

function historyOf(game: PadGame): Omit<Undo, "updatedAt"> {
  const history = undoAt(game.id).read();
  return history?.updatedAt === game.updatedAt ? history : { steps: [], redo: [] };
}

export const canUndo = (game: PadGame) => historyOf(game).steps.length > 0;
export const canRedo = (game: PadGame) => historyOf(game).redo.length > 0;

/** Optimistic concurrency between tabs: if the stored game is no longer the one shown, nothing is written. */
function isCurrent(shown: PadGame): boolean {
  if (gameAt(shown.id).read()?.updatedAt === shown.updatedAt) return true;
  storeChanged();
  toast(t("pad-changed-elsewhere"));
  return false;
}

function write(shown: PadGame, fields: Change, steps: Change[], redo: Change[]): PadGame | null {
  const updatedAt = new Date(Math.max(Date.now(), (Date.parse(shown.updatedAt) || 0) + 1)).toISOString();
  const next = { ...shown, mending: null, ...fields, updatedAt };
  if (!isPadGame(next)) return null;
  savePadGame(next);
  undoAt(shown.id).write({ updatedAt, steps: steps.slice(-UNDO_STEPS), redo });
  return next;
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
  if (!isPadGame(next)) return false;
  savePadGame(next);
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
