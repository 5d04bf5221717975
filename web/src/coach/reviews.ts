/** From a record to its review. */

import { go } from "../lib/platform/router.svelte";
import { settings } from "../lib/platform/settings.svelte";
import { request } from "../net/api";
import { tablePath } from "../net/backend";
import { storedGame, storedGames } from "../net/seats.svelte";
import type { TableRecord } from "../net/types";
import type { ReviewedGame } from "./types";

/** A table hands out its finished rounds only, so a live game's review cannot show a card in play. */
export const recordOf = async (code: string) =>
  storedGame(code)?.record ?? (await request<TableRecord>("GET", tablePath(code, "/record")));

export function isOwnSeat(game: ReviewedGame, seat: number): boolean {
  const played = storedGames().find((each) => each.id === game.game_id);
  return played ? played.seats.includes(seat) : game.players[seat] === settings.name;
}

export async function openReview(record: Blob | TableRecord, seat?: string, replace = false): Promise<void> {
  const game = await request<ReviewedGame>("POST", "reviews", { body: record });
  const own = game.players.findIndex((_, each) => isOwnSeat(game, each));
  go(`/review/${game.id}/${seat ?? Math.max(own, 0)}`, { replace });
}
