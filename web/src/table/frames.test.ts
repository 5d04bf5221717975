import { expect, test } from "vitest";
import type { TableView } from "../net/types";
import { round, secondRound, view } from "../testing/views";
import { after, frameAt, isBefore, latest, opening, resultAt } from "./frames";

function allFrames(of: TableView) {
  const positions = [{ round: 1, step: 0 }];
  while (isBefore(positions[0], latest(of))) positions.unshift(after(of, positions[0]));
  return positions.reverse().map((position) => frameAt(of, position));
}

test("a round is shown step by step, and no frame gives away what comes later", () => {
  const frames = allFrames(secondRound);
  const shown = frames.map((each) => [each.stage, each.toMove, each.bids, each.plays.length, each.taken, each.hand]);
  expect(shown).toEqual([
    ["deal", null, [null, null], 0, [0, 0], ["G4"]],
    ["bidding", 1, [null, null], 0, [0, 0], ["G4"]],
    ["bidding", 0, [null, 1], 0, [0, 0], ["G4"]],
    ["playing", 1, [0, 1], 0, [0, 0], ["G4"]],
    ["playing", 0, [0, 1], 1, [0, 0], ["G4"]],
    ["trick", null, [0, 1], 2, [0, 0], []],
    ["playing", null, [0, 1], 0, [0, 1], []],
    ["summary", null, [0, 1], 0, [0, 1], []],
    ["deal", null, [null, null], 0, [0, 0], ["Y17", "R2"]],
    ["bidding", 0, [null, null], 0, [0, 0], ["Y17", "R2"]],
  ]);
  expect(frames.findIndex(({ live }) => live)).toBe(9);
  expect(frames.map((frame) => resultAt(secondRound, frame).totals[0])).toEqual([0, 0, 0, 0, 0, 0, 0, 20, 20, 20]);
});

test("a new game opens with its deal, and one under way at the present", () => {
  expect(opening(view())).toEqual({ round: 1, step: 0 });
  expect(opening(secondRound)).toEqual({ round: 2, step: 1 });
});

test("the winners are named only after the last summary", () => {
  const over = view({ ...secondRound, phase: "finished", current: secondRound.previous, previous: null, winners: [0] });
  const last = allFrames(over).slice(-2);
  expect(last.map((frame) => [frame.stage, resultAt(over, frame).winners])).toEqual([
    ["summary", []],
    ["end", [0]],
  ]);
});

test("a blind card lies face down, and a spectator has no hand", () => {
  const bidding = { round: 1, step: 1 };
  expect(frameAt(view({ current: round({ blind: true }), hand: [] }), bidding).hand).toEqual([null]);
  expect(frameAt(view({ seat: null, hand: [] }), bidding).hand).toEqual([]);
});
