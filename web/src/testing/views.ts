/** Moments of a game of two, as Anna in seat 0 sees them. */

import type { RoundView, SeatView, TableView } from "../net/types";

const player = (id: number, name: string): SeatView => ({
  id,
  name,
  bot: null,
  host: id === 0,
  away: false,
  stand_in: false,
  left: false,
  hints: false,
  links_reissued: 0,
  program: false,
  owner: id === 0,
  late_moves: 0,
  member: false,
});

/** Round 1 before any bid. Bence bids first. */
export const round = (fields: Partial<RoundView> = {}): RoundView => ({
  number: 1,
  hand_size: 1,
  blind: false,
  dealer: 0,
  trump_card: "B6",
  trump: "B",
  bid_order: [1, 0],
  bids: [null, null],
  forbidden_bid: null,
  leader: 1,
  tricks: [],
  on_table: [],
  taken: [0, 0],
  finished: false,
  ...fields,
});

export const view = (fields: Partial<TableView> = {}): TableView => ({
  code: "ABCDEF",
  id: "game",
  kind: "game",
  version: 1,
  revision: 1,
  phase: "bidding",
  rules: { max_hand: 2, lead: "bidder" },
  hand_sizes: [1, 2, 1, 1],
  seats: [player(0, "Anna"), player(1, "Bence")],
  first_dealer: 0,
  played_at: "2026-03-01T19:00:00Z",
  to_move: 1,
  round: 1,
  current: round(),
  previous: null,
  sheet: [],
  points: [0, 0],
  grasshoppers: [0, 0],
  totals: [0, 0],
  winners: [],
  clock: null,
  paused: false,
  pace: "live",
  turn_since: 0,
  club: null,
  evening: null,
  ending: false,
  practice: false,
  caveats: [],
  rematch: null,
  reactions: [],
  proposal: null,
  by_bots: [],
  credited: [],
  club_founded: null,
  seat: 0,
  hand: ["G4"],
  legal_moves: [],
  why_not: {},
  can_take_back: false,
  can_propose_take_back: false,
  ...fields,
});

const plays = [
  { seat: 1, card: "G12", winning: 1 },
  { seat: 0, card: "G4", winning: 1 },
];

/** Both have kept their bids in round 1, and Anna is to bid in round 2. */
export const secondRound = view({
  version: 5,
  revision: 5,
  round: 2,
  to_move: 0,
  previous: round({ bids: [0, 1], tricks: [{ leader: 1, plays, winner: 1 }], taken: [0, 1], finished: true }),
  current: round({ number: 2, hand_size: 2, dealer: 1, bid_order: [0, 1], leader: 0, trump_card: "R9", trump: "R" }),
  sheet: [{ bids: [0, 1], tricks: [0, 1], points: [20, 11], grasshoppers: [false, false], totals: [20, 11] }],
  points: [20, 11],
  totals: [20, 11],
  hand: ["R2", "Y17"],
  legal_moves: [0, 1, 2],
});
