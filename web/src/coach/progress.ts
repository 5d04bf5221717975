/** How far this browser has come in each kind of puzzle. */

import { stored } from "../lib/platform/storage";

export const COURSES = ["zero", "bid", "play", "mine"] as const;
export type Course = (typeof COURSES)[number];

const FRESH = { tried: 0, solved: 0, streak: 0, longest: 0 };

const isProgress = (data: unknown) =>
  Object.keys(FRESH).every((name) => Number.isInteger((data as Record<string, unknown> | null)?.[name]));

export const progressIn = (course: Course) => stored(`puzzles.${course}`, 1, () => FRESH, isProgress);
