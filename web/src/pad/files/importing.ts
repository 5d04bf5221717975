/** Sheets and records go through the server's one reader. */

import { type Copy, copyFrom } from "../../history/game";
import { type Arrival, pieceOf, receive } from "../../history/history";
import { t } from "../../lib/platform/i18n.svelte";
import type { House } from "../../lib/rules";
import { request } from "../../net/api";
import { MAX_FILE_BYTES, MAX_HISTORY_BYTES } from "../../net/backend";
import type { Schemas } from "../../net/types";
import { emptyDraft } from "../game/game";
import { copyOf, padGameOf } from "../game/played";

export interface Imported extends Arrival {
  notes: string[];
  question: Schemas["ImportQuestion"] | null;
  /** The games whose date could mean two days. */
  undated: { id: string; days: string[] }[];
}

function onThePad({ open_bids, away, ...found }: Schemas["ImportedGame"], updatedAt: number): Copy {
  return copyOf({
    ...padGameOf(copyFrom(found)),
    updatedAt: new Date(updatedAt).toISOString(),
    open: { ...emptyDraft(found.players.length), bids: open_bids },
    away: found.players.map((_, seat) => away.includes(seat)),
  });
}

/** Adds all of a file's new games, or none. `answers` are to the questions of earlier tries. */
export async function importFile(file: Blob, answers: Record<string, string>, house?: House): Promise<Imported> {
  const isClub = (await file.slice(0, MAX_FILE_BYTES).text()).includes('"grasshopper-club"');
  const limit = isClub ? MAX_HISTORY_BYTES : MAX_FILE_BYTES;
  if (file.size > limit) throw new Error(t("file-too-large", { limit }));
  const [body, query] = [
    new Blob([await file.arrayBuffer()]),
    { rules: house && JSON.stringify(house), ...answers, ask: true },
  ];
  const answer = await request("POST pad/import", { body, query, timeoutMs: 60_000 });
  const found = [...new Map(answer.games.map((game) => [`${game.id} ${game.revision}`, game])).values()];
  // The season orders games with no date by when they came, so each gets a moment of its own.
  const start = Date.now() - found.length;
  const arrival = await receive(pieceOf(found.map((game, index) => onThePad(game, start + index))));
  const undated = found.map((game, index) => ({ id: arrival.ids[index], days: game.possible_days }));
  return {
    ...arrival,
    notes: answer.notes,
    question: answer.question,
    undated: undated.filter(({ days }) => days.length),
  };
}
