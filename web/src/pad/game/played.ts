/** A game of the history as the pad works with it, and back. */

import { rootOf } from "../../history/copies";
import type { Copy, PlayedGame } from "../../history/game";
import { allPresent, emptyDraft, type PadGame } from "./game";

export function padGameOf(copy: Copy): PadGame {
  const { id, revision, apart, players, lead, rounds, start } = copy;
  const usual = allPresent(players);
  return {
    ...usual,
    updatedAt: copy.played_at ?? "",
    open: emptyDraft(players.length),
    away: rounds.at(-1)?.tricks.map((taken) => taken === null) ?? usual.away,
    marking: false,
    lastTaker: null,
    mending: null,
    ...copy.pad,
    ...{ id, revision, apart, players, lead, rounds, start },
    bots: copy.bots ?? usual.bots,
    playedAt: copy.played_at,
    firstDealer: copy.first_dealer,
    maxHand: copy.max_hand,
    house: copy.house ?? null,
    endedEarly: copy.ended_early,
  };
}

/** A game from before revisions is a root. */
export function copyOf(game: PadGame): Copy {
  const { id, revision, apart = [], players, lead, rounds, start, bots, ...rest } = game;
  const { playedAt, firstDealer, maxHand, house, endedEarly, ...pad } = rest;
  const score = { players, max_hand: maxHand, ...(house && { house }), start, rounds };
  const about: Omit<PlayedGame, keyof typeof score | "house"> = {
    id,
    revision: revision ?? rootOf(score),
    played_at: playedAt,
    lead,
    first_dealer: firstDealer,
    ended_early: endedEarly,
    bots,
    on_screen: false,
    apart,
  };
  return { ...about, ...score, pad };
}
