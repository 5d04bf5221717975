/** Games that come from a file, a backup or a link. None replaces or doubles one that is here, unless somebody says so. */

import { t } from "../../lib/platform/i18n.svelte";
import type { PadGame } from "../game/game";
import { nameKey } from "../game/names";
import { change, padGames, removePadGame, savePadGame } from "../game/store";
import { differences, entryOf, pairedSeats } from "./differences";

/** A game that is here under `id`, and a copy that differs from it. */
export interface Conflict {
  id: string;
  theirs: PadGame;
}

export interface Arrival {
  /** For each game, its id on this device. */
  ids: string[];
  added: number;
  conflicts: Conflict[];
}

/** The id of a typed sheet is made from its content, so it changes with every correction. */
const isTyped = (game: PadGame) => /^(sheet|named)-/.test(game.id);

/** Above this share of equal cells, two sheets are taken to be of one game. Two real games share about a third. */
const ALIKE = 0.7;

function likeness(one: PadGame, other: PadGame): number {
  const names = new Set(one.players.map(nameKey));
  if (other.players.filter((name) => names.has(nameKey(name))).length * 2 < names.size) return 0;
  const pairs = pairedSeats(one, other);
  const equal = one.rounds
    .slice(0, other.rounds.length)
    .flatMap((round, index) => pairs.map(([a, b]) => entryOf(round, a) === entryOf(other.rounds[index], b)));
  // A few early rounds are alike in any two games.
  const isTelling = equal.length >= 9 || one.rounds.length === other.rounds.length;
  return isTelling ? equal.filter(Boolean).length / equal.length || 0 : 0;
}

/** The copy as it would replace ours. What a file does not say stays as it is here. */
export function completed(ours: PadGame, theirs: PadGame): PadGame {
  const dealer = pairedSeats(ours, theirs).find(([seat]) => seat === ours.firstDealer)?.[1] ?? 0;
  const keepsRules = isTyped(theirs) && theirs.lead === "bidder" && theirs.firstDealer === 0;
  return {
    ...theirs,
    ...(keepsRules && { lead: ours.lead, firstDealer: Math.max(dealer, 0) }),
    playedAt: theirs.playedAt ?? ours.playedAt,
  };
}

/** Stores all the games that are new, or none. */
export function addGames(games: PadGame[]): Arrival {
  const here = new Map(padGames().map((game) => [game.id, game]));
  const arriving = new Set(games.map((game) => game.id));
  const unclaimed = new Set([...here.values()].filter((game) => !arriving.has(game.id)));

  function copyOf(theirs: PadGame): PadGame | undefined {
    let [best, most]: [PadGame | undefined, number] = [undefined, ALIKE];
    for (const ours of unclaimed) {
      const alike = isTyped(ours) || isTyped(theirs) ? likeness(ours, theirs) : 0;
      if (alike > most) [best, most] = [ours, alike];
    }
    if (best) unclaimed.delete(best);
    return best;
  }

  const pairs = games.map((theirs) => ({ theirs, ours: here.get(theirs.id) ?? copyOf(theirs) }));
  const fresh = pairs.flatMap(({ theirs, ours }) => (ours ? [] : theirs));
  if (!fresh.every(savePadGame)) {
    for (const game of fresh) removePadGame(game.id);
    throw new Error(t("pad-no-room"));
  }
  return {
    ids: pairs.map(({ theirs, ours }) => (ours ?? theirs).id),
    added: fresh.length,
    conflicts: pairs.flatMap(({ theirs, ours }) =>
      ours && differences(ours, completed(ours, theirs)).length ? { id: ours.id, theirs } : [],
    ),
  };
}

/** As one step, which undo takes back. */
export function replaceGame(ours: PadGame, theirs: PadGame): boolean {
  const { id: _id, updatedAt: _updatedAt, marking: _marking, ...fields } = completed(ours, theirs);
  return change(ours, { ...fields, mending: null });
}
