/** The table of cases. tests/scorepad/test_bookkeeping.py holds the Python rules to the same one. */

import { expect, test } from "vitest";
import cases from "../../../../tests/scorepad/cases.json";
import {
  acceptRound,
  dealerOf,
  finishedRound,
  isOver,
  isPadGame,
  leaderOf,
  newGame,
  resultOfGame,
  type Setup,
  seatsOf,
} from "./game";
import { type FinishedRound, handSizes } from "./rules";

test.each(cases)(
  "$name",
  ({ players, max_hand: maxHand, first_dealer: firstDealer, lead, rounds, totals, winners }) => {
    const game = newGame({ players, maxHand, firstDealer, lead: lead as Setup["lead"] });
    expect(handSizes(maxHand)).toEqual(rounds.map(({ size }) => size));
    for (const [index, { size, dealer, bids, leader, tricks, points }] of rounds.entries()) {
      expect([isOver(game), resultOfGame(game).winners]).toEqual([false, []]);
      game.open = { bids, tricks };
      expect([dealerOf(game, index), leaderOf(game)]).toEqual([dealer, leader]);
      Object.assign(game, acceptRound(game, finishedRound(game.open, size, seatsOf(game)) as FinishedRound));
      const scored = resultOfGame(game).rounds[index];
      expect(scored.points.map((each, seat) => each + (scored.grasshoppers[seat] ? "-" : ""))).toEqual(points);
    }
    expect(resultOfGame(game)).toMatchObject({ totals, winners, finished: true });
    expect(isPadGame(game)).toBe(true);
  },
);

test("a round is not finished while a cell is empty or the tricks do not add up", () => {
  expect(finishedRound({ bids: [0, 1], tricks: [2, null] }, 2, [0, 1])).toBeNull();
  expect(finishedRound({ bids: [0, 1], tricks: [1, 2] }, 2, [0, 1])).toBeNull();
});
