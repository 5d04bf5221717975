/** All that a device keeps in its history's database. */

import * as v from "valibot";
import type { Puzzle } from "../coach/types";
import { Shelf } from "../lib/platform/shelf.svelte";
import type { House } from "../lib/rules";
import type { Schemas, TableRecord } from "../net/types";
import type { RevisedPerson } from "./family.svelte";
import type { Entry } from "./game";

/** `waiting` is there for the index that finds what a club has not taken yet. */
export const entries = new Shelf<Entry & { waiting?: 1 }>("game");
/** Apart from their games, since only one is needed at a time. */
export const records = new Shelf<TableRecord>("record");
/** Each person's heads. */
export const persons = new Shelf<RevisedPerson[]>("person");
/** What is true of this device alone, and so is in no backup. */
export const own = new Shelf<string>("own");

/** In `own`: Python's last answer, for as long as it is true. */
export const KEPT_RATINGS = "ratings";
export const forgetRatings = () => own.remove(KEPT_RATINGS);

/** Two devices must never count changes under one name. */
export function author(): string {
  const random = () => [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 36).toString(36));
  if (!own.get("author")) own.set("author", random().join(""));
  return own.get("author") ?? "";
}

/** What a value becomes when another arrives under its key. */
type Join<T> = (ours: T, theirs: T) => T;
export const union = <T>(ours: T[], theirs: T[]) => [
  ...new Map([...ours, ...theirs].map((each) => [JSON.stringify(each), each])).values(),
];

/** Values without revisions. In a backup they stand as earlier releases kept them in `localStorage`. */
export const plainShelves: {
  shelf: Shelf<unknown>;
  shape: v.GenericSchema;
  join?: (ours: never, theirs: never) => unknown;
}[] = [];

function plain<T>(name: string, shape: v.GenericSchema, join?: Join<T>): Shelf<T> {
  const shelf = new Shelf<T>(name);
  plainShelves.push({ shelf, shape, join });
  return shelf;
}

const LIST = v.array(v.unknown());
const FIGURE = v.pipe(v.number(), v.minValue(0));
const LOSSES = v.object({ own: FIGURE, levels: v.strictTuple([FIGURE, FIGURE, FIGURE]) });

/** By `GAME.SEAT`, what the coach found. It is kept here, so that it is the same with a server and without. */
export const tallies = plain<Schemas["Tally"]>(
  "tally",
  v.object({ judge: v.string(), choices: FIGURE, bids: LOSSES, cards: LOSSES, mistakes: v.record(v.string(), FIGURE) }),
);

export interface PlayedDay {
  /** As in ISO 8601. */
  day: string;
  champion: number | null;
  /** The player had already been dealt these cards. */
  secondTry?: boolean;
}

/** By a table's code, the day whose deal it is. */
export const days = plain<PlayedDay>("daily", v.object({ day: v.string() }));
/** By day, who has been dealt its cards here. It outlasts their games, which can be removed. */
export const triedDays = plain<string[]>("daily-tried", v.array(v.string()), union);
/** By `DAY.CODE`, who has played a day to its end. A streak outlasts its games too. */
export const finishedDays = plain<{ day: string; player: string }>(
  "daily-done",
  v.object({ day: v.string(), player: v.string() }),
);
/** By `CLUB.MEMBER.DAY`, the daily results that have been handed in. */
export const sentDays = plain<number>("club.daily", v.number());

/** Whoever sent a challenge, or an answer to one. */
export interface Rival {
  name: string;
  lines: Schemas["Line"][];
  helped: boolean;
}

/** What was sent from a table, or taken at it. */
interface Challenge {
  cards: string;
  /** Whoever played, under the name that their link gives. */
  player?: string;
  /** They had already been dealt these cards. */
  again?: boolean;
  rival?: Rival;
}

const LINES = v.array(v.object({ bid: v.number(), tricks: v.number(), points: v.number() }));
const RIVAL = v.object({ name: v.string(), lines: LINES });

/** By a table's code. It outlasts the game, since removing that makes nobody forget its cards. */
export const challenges = plain<Challenge>("challenge", v.object({ cards: v.string(), rival: v.optional(RIVAL) }));
/** By a challenge's `cards`, the results that have come by a link. */
export const sentResults = plain<Rival[]>("challenge-results", v.array(RIVAL), union);

export interface Mistakes {
  /** Earlier releases noted no `owner`. */
  open: (Puzzle & { owner?: string })[];
  /** So that opening a review again does not bring them back. Each is a position, and after a line break its solver. */
  solved: string[];
}

/** One value, under the empty key. */
export const mistakes = plain<Mistakes>(
  "mistakes",
  v.object({
    open: v.array(v.object({ position: v.object({ places: LIST }), options: LIST })),
    solved: v.array(v.string()),
  }),
  (ours, theirs) => ({ open: union(ours.open, theirs.open), solved: union(ours.solved, theirs.solved) }),
);

export interface OfferedFile {
  club: string;
  id: string;
  title: string;
  /** A character for each byte. */
  bytes: string;
  /** Why the club has not taken it, or not all of it. */
  problem?: string;
  /** Whether the problem is that its names can be spelt in two ways, and which of them was chosen. */
  unclear?: boolean;
  encoding?: "windows-1250" | "windows-1252";
  /** For a typed sheet. */
  house?: House;
  /** The problem's. */
  code?: string;
}

/** By `CLUB.ID`, the files that a club has not taken yet. */
export const offeredFiles = plain<OfferedFile>(
  "club.game",
  v.object({ club: v.string(), id: v.string(), title: v.string(), bytes: v.nullable(v.string()) }),
);

export const allButRecords = (): Shelf<unknown>[] => [entries, persons, own, ...plainShelves.map(({ shelf }) => shelf)];
