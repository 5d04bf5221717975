/** The one shape of a game's score, and what a device's history keeps around it. */

import { type House, handsOf, type Rules } from "../lib/rules";
import type { Schemas, TableView } from "../net/types";
import type { PadGame } from "../pad/game/game";

export interface PlayedGame extends Omit<Required<Schemas["PlayedGame-Input"]>, "house"> {
  id: string;
  revision: string;
  start: number[];
  /** Absent for the rulebook. */
  house?: House;
}

/** What only the pad needs. */
export type PadFields = Pick<
  PadGame,
  "updatedAt" | "open" | "away" | "awayNext" | "dealers" | "marking" | "lastTaker" | "mending"
>;

export interface Copy extends PlayedGame {
  pad?: PadFields;
}

/** A deletion. It holds no names. */
export interface Tombstone {
  revision: string;
  deleted: true;
  /** The id of the game that this one turned out to be. */
  same?: string;
}

export type Head = Copy | Tombstone;

/** What the table of a game on screen knew besides. */
export interface TableNotes {
  code: string;
  kind: string;
  /** ISO 8601. */
  endedAt: string;
  /** The seats that were played from this device, and their tokens. */
  seats: number[];
  tokens: string[];
  totals: number[];
  winners: number[];
  practice: boolean;
  /** The club whose table it was. */
  club?: string | null;
  /** The first release noted neither. */
  caveats?: TableView["caveats"];
  hinted?: number[];
  /** Whether the record is on this device. */
  recorded: boolean;
}

/** How a game stands in a club. Empty until the club has answered. */
export interface InClub {
  /** The revision that the answer was to. */
  answered?: string;
  standing?: Schemas["Placed"]["standing"];
  note?: string | null;
}

/** All that the history holds of one game. */
export interface Entry {
  id: string;
  /** Several, if it was changed independently. */
  heads: Head[];
  table?: TableNotes;
  clubs?: Record<string, InClub>;
  /** The id of a game for which a club has taken this one. */
  like?: string;
}

export interface ScreenGame extends PlayedGame {
  table: TableNotes;
}

export const MOST_APART = 100;

export const isCopy = (head: Head): head is Copy => !("deleted" in head);
export const rulesOf = ({ lead, max_hand, house }: PlayedGame): Rules => ({ lead, max_hand, ...house });
export const isComplete = (game: PlayedGame) => game.rounds.length === handsOf(rulesOf(game)).length;
export const isOver = (game: PlayedGame) => isComplete(game) || (game.ended_early && game.rounds.length > 0);
export const dayOf = (game: PlayedGame) => game.played_at?.slice(0, 10) ?? null;

/** As it travels to a season or a club. */
export const scoreOf = ({ pad: _pad, ...game }: Copy): PlayedGame => game;

/** The service's answers always state what a request may leave out. */
export const copyFrom = (answer: Schemas["PlayedGame-Output"]) => answer as PlayedGame;
