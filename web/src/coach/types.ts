import type { Schemas } from "../net/types";

export type Position = Schemas["Position"];
export type Place = Schemas["Place"];
export type Option = Schemas["Option"];
export type Reason = Schemas["Reason"];
export type Decision = Schemas["Decision"];
export type Puzzle = Schemas["Puzzle"];
export type ReviewedGame = Schemas["ReviewedGame"];
export type SeatReview = Schemas["SeatReview"];
export type Daily = Schemas["Daily"];

/** The bidding (trick 0) or a trick of a round. */
export interface Moment {
  round: number;
  trick: number;
}
