import { expect, test } from "vitest";
import { markTrick, newGame, type PadGame } from "./game";
import { canUndo, change, padGame, savePadGame, undo } from "./store";

/** Stores a game, and returns a function that reads it afresh. */
function storedGame() {
  const game = newGame({ players: ["Ann", "Bo"], firstDealer: 0, maxHand: 2, lead: "bidder", house: null });
  savePadGame(game);
  return () => padGame(game.id) as PadGame;
}

test("changes are undone one at a time", () => {
  const game = storedGame();
  change(game(), { open: { bids: [0, 1], tricks: [null, null] } });
  change(game(), markTrick(game(), 1));
  expect(game()).toMatchObject({ open: { tricks: [0, 1] }, lastTaker: 1 });
  undo(game());
  expect(game()).toMatchObject({ open: { bids: [0, 1], tricks: [null, null] }, lastTaker: null });
  undo(game());
  expect([game().open.bids, canUndo(game())]).toEqual([[null, null], false]);
});

test("a tab that is behind writes nothing", () => {
  const game = storedGame();
  const behind = game();
  expect([change(game(), { marking: true }), change(behind, { endedEarly: true })]).toEqual([true, false]);
  expect(game()).toMatchObject({ marking: true, endedEarly: false });
});

test("a change that makes no valid game is not stored", () => {
  const game = storedGame();
  expect(change(game(), { open: { bids: [2, 0], tricks: [null, null] } })).toBe(false);
  expect(game().open.bids).toEqual([null, null]);
});
