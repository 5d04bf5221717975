/** Seeded random evenings, with arrivals, departures and corrections, through backups and links. */

import { expect, test } from "vitest";
import { rootOf } from "../../history/copies";
import { backupOf, Device, fixture } from "../../testing/devices";
import { toCsv } from "../files/csv";
import { acceptRound, dealerOf, isComplete, newGame, type PadGame, resultOfGame, seatsOf, sizesOf } from "../game/game";
import { copyOf } from "../game/played";
import { range } from "../game/rules";
import { newPlace, placesOf, reseated } from "../game/seating";
import { change, padGame, redo, savePadGame, undo } from "../game/store";
import { packed, unpacked } from "../link/packing";
import { stepBetween } from "./differences";

const read = (id: string) => padGame(id) as PadGame;
const numbersOf = (game: PadGame) => [game.players, game.rounds, game.start, game.playedAt, resultOfGame(game)];
const totalsByName = (game: PadGame) =>
  new Map(resultOfGame(game).totals.map((each, seat) => [game.players[seat], each]));

function corrected(game: PadGame, index: number) {
  const [seat] = seatsOf(game, index);
  const bids = game.rounds[index].bids.with(seat, game.rounds[index].bids[seat] ? 0 : 1);
  return { rounds: game.rounds.with(index, { ...game.rounds[index], bids }) };
}

/** Plays a whole game on the pad, and returns its id. */
function evening(seed: number): string {
  let state = seed + 1;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const players = range(2 + below(6)).map((seat) => `Zoë ${seat}`);
  const { id, ...fields } = newGame({ players, firstDealer: 1, maxHand: 3 + below(3), lead: "bidder", house: null });
  savePadGame({ id, ...fields });
  for (let game = read(id); !isComplete(game); game = read(id)) {
    const places = placesOf(game);
    const there = seatsOf(game);
    if (game.rounds.length && there.length > 2 && !below(3))
      places[there[below(there.length)]].last = game.rounds.length - 1;
    if (there.length < 7 && !below(3)) {
      places.push({ ...newPlace(game), name: `Late ${places.length}`, start: below(50) - 10 });
    }
    places.splice(below(places.length), 0, ...places.splice(below(places.length), 1));
    expect(change(game, reseated(game, places))).toBe(true);
    const before = totalsByName(game);
    game = read(id);
    for (const [name, total] of before) expect(totalsByName(game).get(name)).toBe(total);

    const seats = seatsOf(game);
    expect(seats).toContain(dealerOf(game, game.rounds.length));
    const size = sizesOf(game)[game.rounds.length];
    const takers = range(size).map(() => seats[below(seats.length)]);
    const tricks = game.away.map((away, seat) => (away ? null : takers.filter((each) => each === seat).length));
    const bids = game.away.map((away) => (away ? null : below(size + 1)));
    expect(change(game, acceptRound(game, { bids, tricks }))).toBe(true);
    if (!below(3)) change(read(id), corrected(read(id), below(game.rounds.length + 1)));
  }
  return id;
}

test.each(range(30))("evening %i survives a link, with its revision", (seed) => {
  const original = read(evening(seed));
  const opened = unpacked(packed(original)) as PadGame;
  expect([numbersOf(opened), opened.revision]).toEqual([numbersOf(original), original.revision]);
});

test("evenings survive a backup, a later one corrects them, and an earlier one does not", async () => {
  const games = range(30).map((seed) => ({
    ...read(evening(seed)),
    playedAt: `2026-01-${String(seed + 1).padStart(2, "0")}`,
  }));
  const [phone, tablet] = [new Device(), new Device()];
  const first = await phone.open();
  for (const game of games) first.savePadGame(game);
  const earlier = await backupOf(first);
  for (const game of first.padGames()) first.change(game, corrected(game, 1));
  const later = await backupOf(first);
  const second = await tablet.open();
  expect(await second.loadEverything(earlier)).toMatchObject({ added: 30 });
  expect(await second.loadEverything(later)).toMatchObject({ added: 0, updated: 30 });
  expect(await second.loadEverything(earlier)).toMatchObject({ updated: 0, older: 30 });
  expect([second.padGames(), second.questions()]).toEqual([first.padGames(), []]);
});

test("looking at a cell leaves a game as old as it was", () => {
  const game = read(evening(1));
  change(game, { mending: { index: 0, ...game.rounds[0] } });
  change(read(game.id), { mending: null });
  expect(read(game.id)).toEqual(game);
});

test("undo names a correction, and redo brings it back", () => {
  const game = read(evening(2));
  change(game, corrected(game, 1));
  const mended = read(game.id);
  expect(stepBetween(undo(mended) as PadGame, mended)).toMatch(/^Round 2, .*→/);
  expect(redo(read(game.id))?.rounds).toEqual(mended.rounds);
  expect(redo(read(game.id))).toBeNull();
});

test("a link that is cut short opens nothing", () => {
  const game = read(evening(5));
  const link = packed(game);
  for (const cut of [link.slice(0, -9), ""]) expect(unpacked(cut)).toContain("cut short");
  expect(unpacked(`${link}).`)).toMatchObject({ players: game.players });
});

test("backups of both releases open whole", async () => {
  const tab = await new Device().open();
  await tab.loadEverything(new Blob([fixture("v1/browser.json")]));
  const old = Object.entries(JSON.parse(fixture("v1/browser.json")).entries as Record<string, string>);
  const games = old.flatMap(([key, text]) => (key.includes(".pad.game.") ? JSON.parse(text).data : []));
  expect(games.map(({ id }) => tab.padGame(id))).toMatchObject([games[0], games[1]]);

  await tab.loadEverything(new Blob([fixture("v2/browser.json").replace("{", '{"unknown": [1],')]));
  const [game] = tab.padGames();
  const root = rootOf(copyOf(game));
  expect(toCsv(game, ";")).toBe(fixture("v4/sheet.csv").replaceAll("r1-5f0c9a7e", `r${root} ${root}`));
  // North has left, so from West the deal goes to East.
  expect(range(5).map((index) => game.players[dealerOf(game, index)])).toEqual([
    "North",
    "East",
    "South",
    "West",
    "East",
  ]);
});
