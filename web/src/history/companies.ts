/** The rules that each set of people has played by last, on the pad or on screen. It follows from their games. */

import type { Rules } from "../lib/rules";
import { gamesInPlay } from "../net/games";
import { countedIn } from "./copies";
import { whoIs } from "./family.svelte";
import { isOver, rulesOf } from "./game";
import { entries } from "./shelves";

export interface Company {
  /** Without the bots. */
  names: string[];
  rules: Rules;
  isPlaying: boolean;
}

export const companyOf = (names: string[]) => JSON.stringify([...new Set(names.map(whoIs))].sort());

/** By `companyOf`, the latest first. Reactive, over the games that are loaded. */
export function companies(): Map<string, Company> {
  const played = entries.all().flatMap((entry) => {
    const game = countedIn(entry);
    if (!game || (entry.table && entry.table.kind !== "game")) return [];
    return { ...game, playedAt: game.played_at, rules: rulesOf(game), isPlaying: !isOver(game) };
  });
  const inPlay = gamesInPlay().filter(({ kind, playedAt }) => kind === "game" && playedAt);
  const latestFirst = [...played, ...inPlay.map((game) => ({ ...game, isPlaying: true }))]
    .map((game) => ({ game, at: Date.parse(game.playedAt ?? "") || 0 }))
    .sort((one, other) => other.at - one.at);

  const found = new Map<string, Company>();
  // Finding out who is meant is slow, and a lifetime's games have few spellings.
  const spellings = new Set<string>();
  for (const { game } of latestFirst) {
    const names = game.players.filter((_, seat) => !game.bots?.[seat]);
    if (spellings.has(JSON.stringify(names))) continue;
    spellings.add(JSON.stringify(names));
    const key = companyOf(names);
    if (!found.has(key)) found.set(key, { names, rules: game.rules, isPlaying: game.isPlaying });
  }
  return found;
}
