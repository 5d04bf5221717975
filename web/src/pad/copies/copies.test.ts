/** Seeded random evenings, with arrivals, departures and corrections, through backups and links. */

import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { everything, loadEverything } from "../../backup/backup";
import { backupText } from "../../backup/backupFile";
import { toCsv } from "../files/csv";
import { acceptRound, dealerOf, isComplete, newGame, type PadGame, resultOfGame, seatsOf } from "../game/game";
import { handSizes, range } from "../game/rules";
import { newPlace, placesOf, reseated } from "../game/seating";
import { change, padGame, padGames, redo, savePadGame, undo } from "../game/store";
import { packed, unpacked } from "../link/packing";
import { addGames, replaceGame } from "./adding";
import { stepBetween } from "./differences";

vi.mock("../../lib/platform/i18n.svelte", () => ({
  t: (id: string, details = {}) => [id, ...Object.values(details)].join(" "),
  signed: String,
  language: () => "en",
}));
beforeEach(() => localStorage.clear());

const read = (id: string) => padGame(id) as PadGame;
const backup = async () => new Blob([backupText(await everything())]);
const fixture = (path: string) => readFileSync(`../tests/fixtures/${path}`, "utf-8");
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
  const { id, ...fields } = newGame({ players, firstDealer: 1, maxHand: 3 + below(3), lead: "bidder" });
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
    const size = handSizes(game.maxHand)[game.rounds.length];
    const takers = range(size).map(() => seats[below(seats.length)]);
    const tricks = game.away.map((away, seat) => (away ? null : takers.filter((each) => each === seat).length));
    const bids = game.away.map((away) => (away ? null : below(size + 1)));
    expect(change(game, acceptRound(game, { bids, tricks }))).toBe(true);
    if (!below(3)) change(read(id), corrected(read(id), below(game.rounds.length + 1)));
  }
  return id;
}

test.each(range(30))("evening %i survives a link, and backups in both directions", async (seed) => {
  const id = evening(seed);
  const original = read(id);
  expect(numbersOf(unpacked(packed(original)) as PadGame)).toEqual(numbersOf(original));
  const fromFirst = await backup();

  localStorage.clear();
  expect(await loadEverything(fromFirst)).toMatchObject({ added: 1, conflicts: [] });
  expect(read(id)).toEqual(original);
  change(read(id), corrected(original, seed % original.rounds.length));
  const mended = read(id);
  const fromSecond = await backup();
  expect((await loadEverything(fromFirst)).conflicts).toHaveLength(1);
  expect(read(id)).toEqual(mended);

  localStorage.clear();
  savePadGame(original);
  const { conflicts } = await loadEverything(fromSecond);
  expect(read(id)).toEqual(original);
  replaceGame(original, conflicts[0].theirs);
  expect(numbersOf(read(id))).toEqual(numbersOf(mended));
  undo(read(id));
  expect(numbersOf(read(id))).toEqual(numbersOf(original));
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
  expect(stepBetween(undo(mended) as PadGame, mended)).toMatch(/^pad-differs-cell 2 .*→/);
  expect(redo(read(game.id))?.rounds).toEqual(mended.rounds);
  expect(redo(read(game.id))).toBeNull();
});

test("a typed sheet that was mended is asked about, and another game is not", () => {
  const [game, other] = [3, 4].map((seed) => ({ ...read(evening(seed)), id: `sheet-${seed}` }));
  localStorage.clear();
  addGames([game]);
  const mended = { ...game, ...corrected(game, 2), id: "sheet-mended" };
  expect(addGames([mended, other])).toMatchObject({ added: 1, conflicts: [{ id: game.id }] });
  replaceGame(read(game.id), mended);
  expect(addGames([mended])).toEqual({ ids: [game.id], added: 0, conflicts: [] });
});

test("a link that is cut short opens nothing", () => {
  const link = packed(read(evening(5)));
  expect([unpacked(link.slice(0, -9)), unpacked(""), unpacked(`${link}).`)?.players.length]).toEqual([
    null,
    null,
    padGames()[0].players.length,
  ]);
});

test("stored games and backups of both versions open whole", async () => {
  const old = JSON.parse(fixture("v1/browser.json")).entries as Record<string, string>;
  const games = Object.entries(old).filter(([key]) => key.includes(".pad.game."));
  const check = () =>
    games.map(([, text]) => JSON.parse(text).data).map((data) => expect(padGame(data.id)).toMatchObject(data));
  for (const [key, text] of games) localStorage.setItem(key, text);
  expect(check()).toHaveLength(2);
  localStorage.clear();
  await loadEverything(new Blob([fixture("v1/browser.json")]));
  check();

  localStorage.clear();
  await loadEverything(new Blob([fixture("v2/browser.json").replace("{", '{"unknown": [1],')]));
  const [game] = padGames();
  expect(toCsv(game, ";")).toBe(fixture("v4/sheet.csv").replaceAll("r1-5f0c9a7e", ""));
  // North has left, so from West the deal goes to East.
  expect(range(5).map((index) => game.players[dealerOf(game, index)])).toEqual([
    "North",
    "East",
    "South",
    "West",
    "East",
  ]);
});
