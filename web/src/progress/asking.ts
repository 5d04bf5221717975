/** Sends the whole history to be rated. */

import { family } from "../history/family.svelte";
import { loadHistory } from "../history/opening";
import { KEPT_RATINGS, own } from "../history/shelves";
import { release } from "../lib/platform/release";
import { mustBeRead } from "../lib/platform/shelf.svelte";
import { request } from "../net/api";
import { endedGames } from "../pad/season/season";
import type { Ratings } from "./ratings";

const question = () => ({ games: endedGames(), people: family().all });

export async function ask(signal: AbortSignal, game?: string): Promise<Ratings> {
  await loadHistory();
  mustBeRead();
  const asked = question();
  const answer = await request("POST ratings", { body: { ...asked, game }, signal, timeoutMs: 60_000 });
  if (JSON.stringify(asked) !== JSON.stringify(question())) return ask(signal, game);
  const players = answer.players.map((each) => ({ ...each, change: null }));
  own.set(KEPT_RATINGS, JSON.stringify({ ...answer, players, version: release.version }));
  return answer;
}
