/** What the coach found in each game. */

import { gameOf } from "../history/history";
import { tallies } from "../history/shelves";
import type { Schemas } from "../net/types";
import type { OwnGame } from "./games";

export type Tally = Schemas["Tally"];

export const keyOf = ({ game, seat }: OwnGame) => `${game.id}.${seat}`;

/** Null for a game that has none yet. Reactive. */
export const talliesOf = (games: OwnGame[]) => games.map(keyOf).map(tallies.get);

export function saveTally(own: OwnGame, tally: Tally): void {
  // It may have been deleted while the coach was at work.
  if (gameOf(own.game.id)) tallies.set(keyOf(own), tally);
}
