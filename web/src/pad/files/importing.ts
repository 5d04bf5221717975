/** Sheets and records go through the server's one reader. */

import { t } from "../../lib/platform/i18n.svelte";
import { request } from "../../net/api";
import type { Schemas } from "../../net/types";
import { emptyDraft, newGame, type PadGame } from "../game/game";
import { change, padGame, removePadGame, savePadGame } from "../game/store.svelte";

const MAX_BYTES = 1_000_000;

export interface Imported {
  /** Every game in the file, and how many of them were not here yet. */
  ids: string[];
  added: number;
  notes: string[];
}

function padGameOf(found: Schemas["ImportedGame"]): PadGame {
  const { players, first_dealer: firstDealer, max_hand: maxHand, lead } = found;
  return {
    ...newGame({ players, firstDealer, maxHand, lead }),
    id: found.id,
    playedAt: found.played_at,
    rounds: found.rounds as PadGame["rounds"],
    open: { ...emptyDraft(players.length), bids: found.open_bids },
    endedEarly: found.ended_early,
  };
}

const written = ({ players, maxHand, rounds, endedEarly }: PadGame) =>
  JSON.stringify([players, maxHand, rounds.map(({ bids, tricks }) => [bids, tricks]), endedEarly]);

/** Adds all of a file's games, or none. A game that is here already is brought up to date, which can be undone. */
export async function importFile(file: Blob, query: Record<string, string>): Promise<Imported> {
  if (file.size > MAX_BYTES) throw new Error(t("file-too-large", { limit: MAX_BYTES }));
  const body = new Blob([await file.arrayBuffer()], { type: "application/octet-stream" });
  const path = `pad/import?${new URLSearchParams(query)}`;
  const answer = await request<Schemas["ImportedFile"]>("POST", path, { body, timeoutMs: 60_000 });
  const games = [...new Map(answer.games.map((found) => [found.id, padGameOf(found)])).values()];

  const fresh = games.filter((game) => !padGame(game.id));
  // The season orders games with no date by when they came, so each gets a moment of its own.
  const start = Date.now() - fresh.length;
  if (!fresh.every((game, index) => savePadGame({ ...game, updatedAt: new Date(start + index).toISOString() }))) {
    for (const game of fresh) removePadGame(game.id);
    throw new Error(t("pad-no-room"));
  }
  let updated = 0;
  for (const game of games) {
    const here = padGame(game.id);
    if (!here || game.rounds.length < here.rounds.length || written(game) === written(here)) continue;
    const { id: _id, updatedAt: _updatedAt, marking: _marking, ...fields } = game;
    updated += Number(change(here, fields));
  }
  return { ids: games.map((game) => game.id), added: fresh.length + updated, notes: answer.notes };
}
