/** Who is playing on this device just now, and who else does. All of it is reactive. */

import { gamesInPlay } from "../net/games";
import { ownName } from "../start/starting";
import { isSamePerson, presentName, whoIs } from "./family.svelte";
import { finishedGames } from "./tables";

export const playingNow = () => presentName(ownName());
export const isPlaying = (name: string) => isSamePerson(name, ownName());

/** Those who have had a seat here, each under the name that they had last, the latest first. */
export function playersHere(): string[] {
  const games = [...gamesInPlay(), ...finishedGames().map(({ players, table }) => ({ players, seats: table.seats }))];
  const typed = new Set(games.flatMap(({ players, seats }) => seats.flatMap((seat) => players[seat] ?? [])));
  const names = [...typed].map(presentName);
  const people = names.map(whoIs);
  return names.filter((_, at) => people.indexOf(people[at]) === at);
}
