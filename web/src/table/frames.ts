/**
 * A view, cut into the frames that a person can follow. A round's steps are: the deal, the bidding with
 * no bid yet, one for each bid, one for each card, one for each trick's sweep, and the summary.
 */

import { sortHand } from "../lib/cards/cards";
import type { Result } from "../lib/sheet/result";
import type { PlayView, RoundView, TableView, TrickView } from "../net/types";

export interface Position {
  round: number;
  step: number;
}

export type Stage = "deal" | "bidding" | "playing" | "trick" | "summary" | "end";

export interface Frame {
  /** `trick` is a full trick at rest. */
  stage: Stage;
  step: number;
  /** The whole round as the server last sent it, which may run ahead of this frame. */
  round: RoundView;
  bids: (number | null)[];
  /** Who has bid in this very frame. */
  bidder: number | null;
  plays: PlayView[];
  taken: number[];
  trickNumber: number;
  lastTrick: TrickView | null;
  leader: number | null;
  toMove: number | null;
  /** The viewer's cards in order; null lies face down. */
  hand: (string | null)[];
  /** How many lines of the sheet are filled in. */
  scored: number;
  /** Nothing newer is waiting to be shown. */
  live: boolean;
}

const END_STEP = 1000;

export const isBefore = (one: Position, other: Position) => (one.round - other.round || one.step - other.step) < 0;

export const roundAt = (view: TableView, number: number) =>
  [view.current, view.previous].find((round) => round?.number === number) ?? null;

function lastStep(round: RoundView): number {
  const bids = round.bids.filter((bid) => bid !== null).length;
  return 1 + bids + round.tricks.length * (round.bids.length + 1) + round.on_table.length + Number(round.finished);
}

export function latest(view: TableView): Position {
  const round = view.current as RoundView;
  return { round: round.number, step: view.phase === "finished" ? END_STEP : lastStep(round) };
}

/** Where to begin: at the first frame that is `unseen`, and with the deal if this seat has not yet moved. */
export function opening(view: TableView, unseen?: (frame: Frame) => boolean): Position {
  let at = { round: view.previous?.number ?? view.round, step: 0 };
  for (; unseen && isBefore(at, latest(view)); at = after(view, at)) if (unseen(frameAt(view, at))) return at;
  const fresh = view.round === 1 && view.phase === "bidding" && view.current?.bids[view.seat ?? 0] === null;
  return fresh ? { round: 1, step: 0 } : latest(view);
}

export function after(view: TableView, { round, step }: Position): Position {
  const whole = roundAt(view, round);
  if (whole && step < lastStep(whole)) return { round, step: step + 1 };
  return view.phase === "finished" && round >= view.sheet.length ? latest(view) : { round: round + 1, step: 0 };
}

function handAt(view: TableView, round: RoundView, cardsShown: number, bidding: boolean): (string | null)[] {
  if (view.seat === null) return [];
  if (round.blind) return bidding ? [null] : [];
  const toCome = [...round.tricks.flatMap((trick) => trick.plays), ...round.on_table].slice(cardsShown);
  const mine = toCome.filter((play) => play.seat === view.seat).map((play) => play.card);
  return sortHand([...(round === view.current ? view.hand : []), ...mine], round.trump);
}

export function frameAt(view: TableView, position: Position): Frame {
  const round = roundAt(view, position.round) as RoundView;
  const seats = round.bids.length;
  const step = Math.min(position.step, lastStep(round));
  const bidders = round.bid_order.slice(0, Math.max(step - 1, 0));
  const bidding = bidders.length < seats;
  const sinceBids = Math.max(step - 1 - seats, 0);
  const swept = round.tricks.slice(0, Math.floor(sinceBids / (seats + 1)));
  const allSwept = swept.length === round.hand_size;
  const trick = round.tricks[swept.length] ?? { leader: round.leader, plays: round.on_table };
  const plays = trick.plays.slice(0, sinceBids % (seats + 1));

  let stage: Stage = "playing";
  if (position.step === END_STEP) stage = "end";
  else if (step === 0) stage = "deal";
  else if (bidding) stage = "bidding";
  else if (plays.length === seats) stage = "trick";
  else if (round.finished && step === lastStep(round)) stage = "summary";

  let toMove: number | null = null;
  if (stage === "bidding") toMove = round.bid_order[bidders.length];
  if (stage === "playing" && !allSwept) toMove = (trick.leader + plays.length) % seats;

  return {
    stage,
    step: position.step,
    round,
    bids: round.bids.map((bid, seat) => (bidders.includes(seat) ? bid : null)),
    bidder: step <= seats + 1 ? (bidders.at(-1) ?? null) : null,
    plays,
    taken: round.bids.map((_, seat) => swept.filter((each) => each.winner === seat).length),
    trickNumber: Math.min(swept.length + 1, round.hand_size),
    lastTrick: swept.at(-1) ?? null,
    leader: bidders.includes(trick.leader) && !allSwept ? trick.leader : null,
    toMove,
    hand: handAt(view, round, swept.length * seats + plays.length, bidding),
    scored: stage === "end" ? view.sheet.length : round.number - Number(stage !== "summary"),
    live: !isBefore(position, latest(view)),
  };
}

/** The sheet as far as it has been shown. */
export function resultAt(view: TableView, { scored, stage }: Frame): Result {
  const rounds = view.sheet.slice(0, scored);
  return {
    rules: view.rules,
    players: view.seats.map((seat) => seat.name),
    rounds,
    totals: rounds.at(-1)?.totals ?? view.seats.map(() => 0),
    finished: stage === "end",
    winners: stage === "end" ? view.winners : [],
  };
}
