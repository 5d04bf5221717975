/** From a record to its review. */

import { go } from "../lib/platform/router.svelte";
import { settings } from "../lib/platform/settings.svelte";
import { request } from "../net/api";
import { storedGame, storedGames } from "../net/games";
import type { ReviewedGame } from "./types";

/** A table hands out its finished rounds only, so a live game's review cannot show a card in play. */
export const recordOf = async (code: string) =>
  storedGame(code)?.record ?? (await request("GET tables/{code}/record", { code }));

export function isOwnSeat(game: ReviewedGame, seat: number): boolean {
  const played = storedGames().find((each) => each.id === game.game_id);
  return played ? played.seats.includes(seat) : game.players[seat] === settings.name;
}

/** A record, or its file. */
export const sendRecord = (record: object) =>
  request("POST reviews", { body: record instanceof Blob ? record : new Blob([JSON.stringify(record)]) });

export async function openReview(record: object, seat?: string, replace = false): Promise<void> {
  const game = await sendRecord(record);
  const own = game.players.findIndex((_, each) => isOwnSeat(game, each));
  go(`/review/${game.id}/${seat ?? Math.max(own, 0)}`, { replace });
}
