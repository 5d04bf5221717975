/** From a record to its review. */

import { isPlaying } from "../history/playing";
import { entries } from "../history/shelves";
import { recordAt } from "../history/tables";
import { go } from "../lib/platform/router.svelte";
import { request } from "../net/api";
import { gamesInPlay } from "../net/games";
import type { ReviewedGame } from "./types";

/** A table hands out its finished rounds only, so a live game's review cannot show a card in play. */
export const recordOf = async (code: string) =>
  (await recordAt(code)) ?? (await request("GET tables/{code}/record", { code }));

export function isOwnSeat(game: ReviewedGame, seat: number): boolean {
  const played = entries.get(game.game_id ?? "")?.table ?? gamesInPlay().find((each) => each.id === game.game_id);
  return played ? played.seats.includes(seat) : seat in game.players && isPlaying(game.players[seat]);
}

/** A record, or its file. */
export const sendRecord = (record: object) =>
  request("POST reviews", { body: record instanceof Blob ? record : new Blob([JSON.stringify(record)]) });

export async function openReview(record: object, seat?: string, replace = false): Promise<void> {
  const game = await sendRecord(record);
  await entries.loadOne(game.game_id ?? "");
  const own = game.players.findIndex((_, each) => isOwnSeat(game, each));
  go(`/review/${game.id}/${seat ?? Math.max(own, 0)}`, { replace });
}
