/** What the coach found in each game. It is kept here, so that it is the same with a server and without. */

import { stored } from "../lib/platform/storage";
import { afterWrite, namesUnder, storedGames } from "../net/seats.svelte";
import type { Schemas } from "../net/types";
import type { OwnGame } from "./games";

export type Tally = Schemas["Tally"];

const PREFIX = "tally.";
const isFigure = (data: unknown) => typeof data === "number" && data >= 0;

function isTally(data: unknown): boolean {
  const { judge, choices, bids, cards, mistakes } = data as Tally;
  const figures = [choices, bids.own, ...bids.levels, cards.own, ...cards.levels, ...Object.values(mistakes)];
  return typeof judge === "string" && bids.levels.length === 3 && cards.levels.length === 3 && figures.every(isFigure);
}

const tallyAt = (name: string) => stored<Tally | null>(name, 1, () => null, isTally);
export const keyOf = ({ game, seat }: OwnGame) => `${PREFIX}${game.id}.${seat}`;

/** Null for a game that has none yet. Reactive. */
export function talliesOf(games: OwnGame[]): (Tally | null)[] {
  const names = namesUnder(PREFIX);
  return games.map(keyOf).map((name) => (names.includes(name) ? tallyAt(name).read() : null));
}

export function saveTally(own: OwnGame, tally: Tally): void {
  afterWrite(keyOf(own), tallyAt(keyOf(own)).write(tally));
}

/** A game that was removed from this browser takes its tally along. */
export function dropOrphans(): void {
  const ids = new Set(storedGames().map((game) => game.id));
  for (const name of namesUnder(PREFIX)) if (!ids.has(name.split(".")[1])) tallyAt(name).remove();
}
