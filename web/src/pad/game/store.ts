/** The pad's games in the browser's storage. All reading is reactive. */

import * as v from "valibot";
import { collection, storageChanged } from "../../lib/platform/collection.svelte";
import { t } from "../../lib/platform/i18n.svelte";
import { go } from "../../lib/platform/router.svelte";
import { toast } from "../../lib/ui/notify.svelte";
import { type Change, isOver, isPadGame, newGame, type PadGame, type Setup, upgraded } from "./game";

export const GAMES = "pad.game";
export const UNDOS = "pad.undo";
export const GAME_VERSION = 3;
const UNDO_STEPS = 200;

/** Each step holds the old values of the fields that a tap changed. They fit one state of the game. */
interface Undo {
  updatedAt: string;
  steps: Change[];
  /** The steps that were undone, until something else changes. */
  redo: Change[];
}
const games = collection<PadGame>(GAMES, v.custom(isPadGame), { version: GAME_VERSION, upgrade: upgraded });
const undos = collection<Undo>(UNDOS, v.object({ steps: v.array(v.unknown()), redo: v.array(v.unknown()) }), {
  version: GAME_VERSION,
  upgrade: (data) => ({ redo: [], ...(data as Omit<Undo, "redo">) }),
});

/** A game that the browser refused to store lasts until the page closes. */
export const { isUnsaved } = games;
addEventListener("beforeunload", (event) => games.keys().some(isUnsaved) && event.preventDefault());

export function padGame(id: string): PadGame | null {
  const game = games.get(id);
  return game?.id === id ? game : null;
}

/** The latest first. */
export function padGames(): PadGame[] {
  const when = (game: PadGame) => Date.parse(game.playedAt ?? "") || 0;
  const found = games.keys().flatMap((id) => padGame(id) ?? []);
  return found.sort((one, other) => when(other) - when(one) || other.updatedAt.localeCompare(one.updatedAt));
}

/** False if the browser refused. */
export function savePadGame(game: PadGame): boolean {
  if (games.trySet(game.id, game)) return true;
  // Storage may be full: drop the undo histories to make room.
  for (const id of undos.keys()) if (!undos.isUnsaved(id)) undos.remove(id);
  return games.trySet(game.id, game);
}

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
  games.remove(id);
  undos.remove(id);
}

function historyOf(game: PadGame): Omit<Undo, "updatedAt"> {
  const history = undos.get(game.id);
  return history?.updatedAt === game.updatedAt ? history : { steps: [], redo: [] };
}

export const canUndo = (game: PadGame) => historyOf(game).steps.length > 0;
export const canRedo = (game: PadGame) => historyOf(game).redo.length > 0;

/** Optimistic concurrency between tabs: if the stored game is no longer the one shown, nothing is written. */
function isCurrent(shown: PadGame): boolean {
  if (padGame(shown.id)?.updatedAt === shown.updatedAt) return true;
  storageChanged();
  toast(t("pad-changed-elsewhere"));
  return false;
}

function write(shown: PadGame, fields: Change, steps: Change[], redo: Change[]): PadGame | null {
  const updatedAt = new Date(Math.max(Date.now(), (Date.parse(shown.updatedAt) || 0) + 1)).toISOString();
  const next = { ...shown, mending: null, ...fields, updatedAt };
  if (!isPadGame(next)) return null;
  savePadGame(next);
  undos.trySet(shown.id, { updatedAt, steps: steps.slice(-UNDO_STEPS), redo });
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
