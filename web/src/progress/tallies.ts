/** What the coach found in each game. It is kept here, so that it is the same with a server and without. */

import * as v from "valibot";
import { collection } from "../lib/platform/collection.svelte";
import { storedGames } from "../net/games";
import type { Schemas } from "../net/types";
import type { OwnGame } from "./games";

export type Tally = Schemas["Tally"];

const FIGURE = v.pipe(v.number(), v.minValue(0));
const LOSSES = v.object({ own: FIGURE, levels: v.strictTuple([FIGURE, FIGURE, FIGURE]) });
const tallies = collection<Tally>(
  "tally",
  v.object({ judge: v.string(), choices: FIGURE, bids: LOSSES, cards: LOSSES, mistakes: v.record(v.string(), FIGURE) }),
);

export const keyOf = ({ game, seat }: OwnGame) => `${game.id}.${seat}`;

/** Null for a game that has none yet. Reactive. */
export const talliesOf = (games: OwnGame[]) => games.map(keyOf).map(tallies.get);
export const saveTally = (own: OwnGame, tally: Tally) => tallies.set(keyOf(own), tally);

/** A game that was removed from this browser takes its tally along. */
export function dropOrphans(): void {
  const ids = new Set(storedGames().map((game) => game.id));
  for (const key of tallies.keys()) if (!ids.has(key.split(".")[0])) tallies.remove(key);
}
