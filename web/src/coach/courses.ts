/** How far this browser has come in each kind of puzzle. */

import * as v from "valibot";
import { stored } from "../lib/platform/storage";

export const COURSES = ["zero", "bid", "play", "mine"] as const;
export type Course = (typeof COURSES)[number];

const FRESH = { tried: 0, solved: 0, streak: 0, longest: 0 };
const SCORE = v.object(v.entriesFromList(Object.keys(FRESH), v.pipe(v.number(), v.integer())));

export const scoreIn = (course: Course) => stored(`puzzles.${course}`, FRESH, SCORE);
