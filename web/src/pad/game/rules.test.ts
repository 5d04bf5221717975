/** The table of cases. tests/scorepad/test_bookkeeping.py holds the Python rules to the same one. */

import { expect, test } from "vitest";
import cases from "../../../../tests/scorepad/cases.json";
import { toCsv } from "../files/csv";
import {
  acceptRound,
  dealerOf,
  finishedRound,
  forbiddenIn,
  isOver,
  isPadGame,
  leaderOf,
  newGame,
  resultOfGame,
  type Setup,
  seatsOf,
  sizesOf,
} from "./game";
import type { FinishedRound } from "./rules";

test.each(cases)(
  "$name",
  ({ players, max_hand: maxHand, first_dealer: firstDealer, lead, rounds, totals, winners, ...more }) => {
    const { house = null, house_rules } = more as { house?: Setup["house"]; house_rules?: string };
    const game = newGame({ players, maxHand, firstDealer, lead: lead as Setup["lead"], house });
    expect(sizesOf(game)).toEqual(rounds.map(({ size }) => size));
    for (const [index, { size, dealer, bids, leader, tricks, points, ...line }] of rounds.entries()) {
      expect([isOver(game), resultOfGame(game).winners]).toEqual([false, []]);
      game.open = { bids, tricks };
      expect([dealerOf(game, index), leaderOf(game)]).toEqual([dealer, leader]);
      expect(forbiddenIn(game, game.open, index)).toBe("forbidden" in line ? line.forbidden : null);
      Object.assign(game, acceptRound(game, finishedRound(game.open, size, seatsOf(game)) as FinishedRound));
      const scored = resultOfGame(game).rounds[index];
      expect(scored.points.map((each, seat) => each + (scored.grasshoppers[seat] ? "-" : ""))).toEqual(points);
    }
    expect(resultOfGame(game)).toMatchObject({ totals, winners, finished: true });
    expect([isPadGame(game), /,([a-z]+=.*)\r/.exec(toCsv(game, ",").split("\n")[1])?.[1]]).toEqual([true, house_rules]);
  },
);

test("a round is not finished while a cell is empty or the tricks do not add up", () => {
  expect(finishedRound({ bids: [0, 1], tricks: [2, null] }, 2, [0, 1])).toBeNull();
  expect(finishedRound({ bids: [0, 1], tricks: [1, 2] }, 2, [0, 1])).toBeNull();
});
