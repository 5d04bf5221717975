import { expect, test } from "vitest";
import { acceptRound, dealerOf, isPadGame, newGame, type PadGame, seatsOf, sizesOf, upgraded } from "./game";
import { range } from "./rules";
import { addedRounds, newPlace, nextRound, type Place, placesOf, reseated, seatingProblem } from "./seating";

const begun = () =>
  newGame({ players: ["Ann", "Bo", "Cy", "Di"], firstDealer: 0, maxHand: 4, lead: "bidder", house: null });
const dealers = (game: PadGame) => range(game.rounds.length + 1).map((index) => game.players[dealerOf(game, index)]);

/** Everybody bids nothing, and Ann takes every trick. */
function written(game: PadGame) {
  const size = sizesOf(game)[game.rounds.length];
  const bids = game.away.map((away): number | null => (away ? null : 0));
  return { bids, tricks: bids.with(game.players.indexOf("Ann"), size) };
}
const played = (game: PadGame, count = 1) =>
  range(count).reduce((each) => ({ ...each, ...acceptRound(each, written(each)) }), game);

function seated(game: PadGame, edit: (places: Place[]) => unknown): PadGame {
  const places = placesOf(game);
  edit(places);
  const next = { ...game, ...reseated(game, places) };
  expect([seatingProblem(game, places), isPadGame(next)]).toEqual([null, true]);
  return next;
}

test("changing chairs moves no deal, and the next one goes to the new neighbour", () => {
  const game = seated(played(begun(), 2), (places) => places.reverse());
  expect(dealers(game)).toEqual(["Ann", "Bo", "Cy"]);
  expect(dealers(played(game))).toEqual(["Ann", "Bo", "Cy", "Bo"]);
});

test("the deal passes by a leaver, and comes back if they stay after all", () => {
  const left = seated(played(begun()), (places) => (places[1].last = 0));
  expect(dealers(left)).toEqual(["Ann", "Cy"]);
  expect(dealers(seated(left, (places) => places.reverse()))).toEqual(["Ann", "Cy"]);
  expect(dealers(seated(left, (places) => (places[1].last = 7)))).toEqual(["Ann", "Bo"]);
});

test("once tricks are written, people come and go after that round", () => {
  const before = { ...begun(), open: written(begun()) };
  const game = seated(before, (places) => {
    places[0].last = nextRound(before) - 1;
    places.push({ ...newPlace(before), name: "Ed" });
  });
  expect(game.open).toEqual({ bids: [0, 0, 0, 0, null], tricks: [1, 0, 0, 0, null] });
  const next = { ...game, ...acceptRound(game, game.open) };
  expect([seatsOf(next, 0), seatsOf(next), isPadGame(next)]).toEqual([[0, 1, 2, 3], [1, 2, 3, 4], true]);
});

test("a leaving and an arrival are mended rounds later", () => {
  const game = played(
    seated(played(begun()), (places) => (places[3].last = 0)),
    2,
  );
  const mended = seated(game, (places) => {
    Object.assign(places[3], { last: 7, bids: { 1: 0, 2: 2 } });
    places[2].first = 1;
    expect(addedRounds(game, places[3])).toEqual([1, 2]);
  });
  expect(mended.rounds).toEqual([
    { bids: [0, 0, null, 0], tricks: [1, 0, null, 0] },
    { bids: [0, 0, 0, 0], tricks: [2, 0, 0, 0] },
    { bids: [0, 0, 0, 2], tricks: [3, 0, 0, 0] },
  ]);
  expect(dealers(mended)).toEqual(dealers(game));
});

test("nobody is taken out of a round in which they took a trick", () => {
  const game = played(begun(), 2);
  const [ann, ...others] = placesOf(game);
  expect(seatingProblem(game, [{ ...ann, last: 0 }, ...others])).not.toBeNull();
  expect(seatingProblem({ ...begun(), open: written(begun()) }, others)).not.toBeNull();
});

test("a game that was stored without its dealers opens with those that it showed", () => {
  const { dealers: _dealers, awayNext: _awayNext, ...stored } = played(begun(), 5);
  expect(dealers(upgraded(stored) as PadGame)).toEqual(["Ann", "Bo", "Cy", "Di", "Ann", "Bo"]);
});
