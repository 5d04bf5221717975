/** The pad's games in the browser's storage: one key for each, so that tabs never overwrite each other. */

import { t } from "../../lib/platform/i18n.svelte";
import { go } from "../../lib/platform/router.svelte";
import { STORAGE_PREFIX, stored } from "../../lib/platform/storage";
import { toast } from "../../lib/ui/notify.svelte";
import { type Change, isOver, isPadGame, newGame, type PadGame, type Setup } from "./game";

export const GAME_PREFIX = "pad.game.";
export const UNDO_PREFIX = "pad.undo.";
export const STORE_VERSION = 1;
const UNDO_STEPS = 200;

/** Each step holds the old values of the fields that a tap changed. They fit one state of the game. */
interface Undo {
  updatedAt: string;
  steps: Change[];
}
const isUndo = (data: unknown) => Array.isArray((data as Undo | null)?.steps);

const gameAt = (id: string) =>
  stored<PadGame | null>(
    GAME_PREFIX + id,
    STORE_VERSION,
    () => null,
    (data) => isPadGame(data) && data.id === id,
  );
const undoAt = (id: string) => stored<Undo | null>(UNDO_PREFIX + id, STORE_VERSION, () => null, isUndo);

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

function stepsOf(game: PadGame): Change[] {
  const undo = undoAt(game.id).read();
  return undo?.updatedAt === game.updatedAt ? undo.steps : [];
}

export const canUndo = (game: PadGame) => stepsOf(game).length > 0;

/** Optimistic concurrency between tabs: if the stored game is no longer the one shown, nothing is written. */
function write(shown: PadGame, fields: Change, steps: Change[]): boolean {
  if (gameAt(shown.id).read()?.updatedAt !== shown.updatedAt) {
    storeChanged();
    toast(t("pad-changed-elsewhere"));
    return false;
  }
  const updatedAt = new Date(Math.max(Date.now(), (Date.parse(shown.updatedAt) || 0) + 1)).toISOString();
  const next = { ...shown, ...fields, updatedAt };
  if (!isPadGame(next)) return false;
  savePadGame(next);
  undoAt(shown.id).write({ updatedAt, steps: steps.slice(-UNDO_STEPS) });
  return true;
}

/** Store a change at once, as one step for undo. False if it was not made. */
export function change(shown: PadGame, fields: Change): boolean {
  // A correction is undone as a whole, and not tap by tap.
  const undone = Object.keys(fields).filter((field) => field !== "mending") as (keyof PadGame)[];
  const step = Object.fromEntries(undone.map((field) => [field, shown[field]]));
  return write(shown, fields, [...stepsOf(shown), ...(undone.length ? [step] : [])]);
}

export function undo(shown: PadGame): boolean {
  const steps = stepsOf(shown);
  const isCurrent = gameAt(shown.id).read()?.updatedAt === shown.updatedAt;
  return (steps.length > 0 || !isCurrent) && write(shown, { ...steps.at(-1), mending: null }, steps.slice(0, -1));
}
