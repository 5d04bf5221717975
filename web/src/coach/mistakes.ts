/** The player's own mistakes, kept in this browser as puzzles. */

import * as v from "valibot";
import { stored } from "../lib/platform/storage";
import type { Puzzle } from "./types";

const MOST_OPEN = 60;
const MOST_SOLVED = 500;

interface Mistakes {
  open: Puzzle[];
  /** Names of the solved ones, so that opening a review again does not bring them back. */
  solved: string[];
}

const PUZZLE = v.object({ position: v.object({}), options: v.array(v.unknown()) });
const store = stored<Mistakes>(
  "mistakes",
  { open: [], solved: [] },
  v.object({ open: v.array(PUZZLE), solved: v.array(v.unknown()) }),
);

function nameOf({ position, seat }: Puzzle): string {
  const hand = position.places.find((place) => place.seat === seat)?.hand;
  return [position.round, position.trick, position.trump_card, hand].join();
}

export const openMistakes = (kind?: string): Puzzle[] =>
  store.read().open.filter((each) => !kind || each.kind === kind);

export function unsolved(puzzles: Puzzle[]): Puzzle[] {
  const { solved } = store.read();
  return puzzles.filter((each) => !solved.includes(nameOf(each)));
}

export function saveMistakes(puzzles: Puzzle[]): void {
  store.update(({ open, solved }) => {
    const known = new Set([...solved, ...open.map(nameOf)]);
    return { open: [...puzzles.filter((each) => !known.has(nameOf(each))), ...open].slice(0, MOST_OPEN), solved };
  });
}

/** A solved one goes for good. Any other comes again, after the rest. */
export function answeredMistake(puzzle: Puzzle, right: boolean): void {
  const name = nameOf(puzzle);
  store.update(({ open, solved }) => ({
    open: [...open.filter((each) => nameOf(each) !== name), ...(right ? [] : [puzzle])],
    solved: right ? [name, ...solved].slice(0, MOST_SOLVED) : solved,
  }));
}
