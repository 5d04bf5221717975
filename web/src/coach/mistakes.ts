/** Each player's own mistakes, kept in this browser as puzzles. Reading is reactive. */

import { isSamePerson, whoIs } from "../history/family.svelte";
import { playersHere } from "../history/playing";
import { type Mistakes, mistakes } from "../history/shelves";
import type { Puzzle } from "./types";

/** For each person. */
const MOST_OPEN = 60;
const MOST_SOLVED = 500;

const read = (): Mistakes => mistakes.get("") ?? { open: [], solved: [] };
const placeOf = ({ position, seat }: Puzzle) => position.places.find((place) => place.seat === seat);
const positionOf = (puzzle: Puzzle) =>
  [puzzle.position.round, puzzle.position.trick, puzzle.position.trump_card, placeOf(puzzle)?.hand].join();

/** One from an earlier release is the seat's player's, and everybody's if that is nobody here. */
function splitFor(name: string): [theirs: Mistakes["open"], others: Mistakes["open"]] {
  const here = new Set(playersHere().map(whoIs));
  const isTheirs = (each: Mistakes["open"][number]) => {
    const owner = each.owner ?? placeOf(each)?.name ?? "";
    return isSamePerson(owner, name) || (!each.owner && !here.has(whoIs(owner)));
  };
  const { open } = read();
  return [open.filter(isTheirs), open.filter((each) => !isTheirs(each))];
}

const isSolvedBy = (name: string) => (solved: string) => isSamePerson(solved.split("\n")[1] ?? name, name);

/** A backup may bring one that has been solved since. */
export const openMistakes = (name: string, kind?: string): Puzzle[] =>
  unsolved(splitFor(name)[0], name).filter((each) => !kind || each.kind === kind);

export function unsolved(puzzles: Puzzle[], name: string): Puzzle[] {
  const solved = read().solved.filter(isSolvedBy(name));
  const positions = new Set(solved.map((each) => each.split("\n")[0]));
  return puzzles.filter((each) => !positions.has(positionOf(each)));
}

export function saveMistakes(puzzles: Puzzle[], owner: string): void {
  const [theirs, others] = splitFor(owner);
  const known = new Set(theirs.map(positionOf));
  const fresh = unsolved(puzzles, owner).flatMap((each) => (known.has(positionOf(each)) ? [] : { ...each, owner }));
  if (fresh.length) mistakes.set("", { ...read(), open: [...[...fresh, ...theirs].slice(0, MOST_OPEN), ...others] });
}

/** A solved one goes for good. Any other comes again, after the rest. */
export function answeredMistake(puzzle: Puzzle, name: string, right: boolean): void {
  const [[theirs, others], { solved }] = [splitFor(name), read()];
  const position = positionOf(puzzle);
  const own = [...(right ? [`${position}\n${name}`] : []), ...solved.filter(isSolvedBy(name))];
  mistakes.set("", {
    open: [...theirs.filter((each) => positionOf(each) !== position), ...(right ? [] : [puzzle]), ...others],
    solved: [...own.slice(0, MOST_SOLVED), ...solved.filter((each) => !isSolvedBy(name)(each))],
  });
}
