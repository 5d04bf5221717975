/** Sheets and records go through the server's one reader. */

import { t } from "../../lib/platform/i18n.svelte";
import { request } from "../../net/api";
import { MAX_FILE_BYTES } from "../../net/backend";
import type { Schemas } from "../../net/types";
import { type Arrival, addGames } from "../copies/adding";
import { emptyDraft, newGame, type PadGame } from "../game/game";

export interface Imported extends Arrival {
  notes: string[];
  question: Schemas["ImportQuestion"] | null;
  /** The games whose date could mean two days. */
  undated: { id: string; days: string[] }[];
}

function padGameOf(found: Schemas["ImportedGame"], updatedAt: number): PadGame {
  const { id, players, first_dealer: firstDealer, max_hand: maxHand, lead, rounds, start, bots } = found;
  return {
    ...newGame({ players, firstDealer, maxHand, lead }),
    ...{ id, rounds, start, bots },
    playedAt: found.played_at,
    updatedAt: new Date(updatedAt).toISOString(),
    open: { ...emptyDraft(players.length), bids: found.open_bids },
    away: players.map((_, seat) => found.away.includes(seat)),
    endedEarly: found.ended_early,
  };
}

/** Adds all of a file's new games, or none. `answers` are to the questions of earlier tries. */
export async function importFile(file: Blob, answers: Record<string, string>): Promise<Imported> {
  if (file.size > MAX_FILE_BYTES) throw new Error(t("file-too-large", { limit: MAX_FILE_BYTES }));
  const [body, query] = [new Blob([await file.arrayBuffer()]), { ...answers, ask: true }];
  const answer = await request("POST pad/import", { body, query, timeoutMs: 60_000 });
  const found = [...new Map(answer.games.map((game) => [game.id, game])).values()];
  // The season orders games with no date by when they came, so each gets a moment of its own.
  const start = Date.now() - found.length;
  const arrival = addGames(found.map((game, index) => padGameOf(game, start + index)));
  const undated = found.map((game, index) => ({ id: arrival.ids[index], days: game.possible_days }));
  return {
    ...arrival,
    notes: answer.notes,
    question: answer.question,
    undated: undated.filter(({ days }) => days.length),
  };
}
