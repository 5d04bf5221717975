/** From `localStorage` to IndexedDB, and what happens when either fails. */

import { expect, test, vi } from "vitest";
import { range } from "../pad/game/rules";
import { backupOf, Device, endedTable, fixture, padEvening, type Tab } from "../testing/devices";

const RELEASED: Record<string, unknown> = {
  ...JSON.parse(fixture("v1/browser.json")).entries,
  ...JSON.parse(fixture("v1/browser-seats.json")),
  ...JSON.parse(fixture("v1/coach-browser.json")),
  ...JSON.parse(fixture("v2/browser.json")).entries,
  ...JSON.parse(fixture("v3/progress-browser.json")),
};
const dataOf = (kind: string) =>
  Object.entries(RELEASED)
    .filter(([key]) => key.startsWith(`grasshopper.${kind}`))
    .map(([, value]) => (typeof value === "string" ? JSON.parse(value) : value).data);
const SMALL = ["game.SEATED", "puzzles.mine", "seat.SEATED.TOKENEND", "settings", "tutorial"];
const keysIn = ({ storage }: Device) =>
  Object.keys(storage)
    .map((key) => key.replace("grasshopper.", ""))
    .sort();

async function expectWhole(tab: Tab) {
  expect(tab.padGames()).toHaveLength(3);
  for (const game of dataOf("pad.game.")) expect(tab.padGame(game.id)).toMatchObject(game);
  const finished = dataOf("game.").filter((game) => game.phase === "finished");
  expect([finished.length, tab.finishedGames().length]).toEqual([8, 8]);
  for (const { code, players, rounds, totals, seats, record, playedAt } of finished) {
    expect(tab.finishedAt(code)).toMatchObject({ players, rounds, played_at: playedAt, table: { totals, seats } });
    expect(await tab.recordAt(code)).toEqual(record ?? null);
  }
  expect([tab.seatTokens("BPMHBZ"), tab.seatTokens("SEATED")]).toEqual([["A-TOKEN-LONGGONE"], ["THETOKEN-TOKENEND"]]);
  expect(tab.tallies.all()).toEqual(dataOf("tally."));
  expect(tab.presentName("nagymama")).toBe("Nagyi");
  expect(tab.todayOf("North", "2026-05-31")).toMatchObject({ own: 140, champion: 131 });
  expect([tab.openMistakes("North"), tab.openMistakes("Ann")]).toEqual([dataOf("mistakes")[0].open, []]);
  expect(tab.questions()).toEqual([]);
}

function refuseWrites(after = 0) {
  const { put } = IDBObjectStore.prototype;
  let left = after;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (this: IDBObjectStore, ...given) {
    if (left-- <= 0) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, given);
  });
}

test("the storage of both releases opens whole, and only what does not grow stays behind", async () => {
  const device = new Device(RELEASED);
  await expectWhole(await device.open());
  expect(keysIn(device)).toEqual([...SMALL, "keeping.since"].sort());
  await expectWhole(await device.open());
});

test("it goes whole into a backup, which has no author in it", async () => {
  const tab = await new Device(RELEASED).open();
  const author = tab.author();
  const file = await backupOf(tab);
  const other = await new Device().open();
  await other.loadEverything(file);
  await expectWhole(other);
  expect([other.author() === author, (await file.text()).includes(author)]).toEqual([false, false]);
});

test("a move that is cut off before the disk removes no key, and the page works meanwhile", async () => {
  const device = new Device(RELEASED);
  const refusing = refuseWrites(5);
  const tab = await device.open();
  await expectWhole(tab);
  expect([await tab.saved(), tab.cannotStore()]).toEqual([false, true]);
  expect(Object.keys(device.storage)).toEqual(expect.arrayContaining(Object.keys(RELEASED)));
  refusing.mockRestore();
  await expectWhole(await device.open());
  expect(keysIn(device)).toHaveLength(SMALL.length + 1);
});

test("keys that outlive the move undo nothing that came after it", async () => {
  const device = new Device(RELEASED);
  const tab = await device.open();
  const [first, second] = tab.padGames();
  tab.removePadGame(first.id);
  tab.change(second, { start: second.start.with(0, 7) });
  await tab.deleteTable("GAME00");
  await tab.saved();
  for (const [key, text] of Object.entries(new Device(RELEASED).storage)) device.storage.setItem(key, text);
  const later = await device.open();
  expect([later.padGame(first.id), later.padGame(second.id)?.start[0], later.questions()]).toEqual([null, 7, []]);
  expect([await later.recordAt("GAME00"), later.tallies.get("game-0.0")]).toEqual([null, null]);
});

test("two tabs move it at once, and then see each other's changes", async () => {
  const device = new Device(RELEASED);
  const [one, other] = [await device.newTab(), await device.newTab()];
  await Promise.all([one.loadHistory(), other.loadHistory()]);
  await expectWhole(one);
  await expectWhole(other);
  one.savePadGame(padEvening(1));
  await vi.waitFor(() => expect(other.padGames()).toHaveLength(4), 60_000);
});

test("what is damaged or newer stays where it is", async () => {
  const odd = { "grasshopper.pad.game.x": "{", "grasshopper.tally.y.0": '{"version":9,"data":{}}' };
  const device = new Device({ ...RELEASED, ...odd });
  await expectWhole(await device.open());
  expect({ ...device.storage }).toMatchObject(odd);
});

test("5,000 games are all kept, and the start page reads four", { timeout: 120_000 }, async () => {
  const device = new Device();
  const tab = await device.open();
  const games = range(5000).map((number) => {
    const summary = tab.saveGame(endedTable("ABCDEF", "Ann", { id: `game-${number}` }), [0]);
    return tab.arrivingFrom({ ...summary, code: `T${number}`, updatedAt: new Date(number).toISOString() }, []);
  });
  tab.removeGame("ABCDEF");
  await tab.receive({ games });
  const start = await device.newTab();
  await start.openHistory();
  await start.loadLatest(4);
  expect(start.entries.keys()).toEqual(["game-4999", "game-4998", "game-4997", "game-4996"]);
  await start.loadHistory();
  expect(start.endedGames()).toHaveLength(5000);
});

test("a finished table leaves nothing in localStorage, and keeps its seat", async () => {
  const device = new Device();
  const tab = await device.open();
  tab.saveSeat("ABCDEF", "a-token");
  await tab.keepFinished(endedTable("ABCDEF", "Ann"), [0]);
  expect(keysIn(device)).toEqual(["keeping.since"]);
  const later = await device.newTab();
  await later.loadTable("ABCDEF");
  expect(later.seatTokens("ABCDEF")).toEqual(["a-token"]);
});

test("a refused write is owned up to until a later one has carried it to the disk", async () => {
  const device = new Device();
  const tab = await device.open();
  const refusing = refuseWrites();
  tab.savePadGame(padEvening(1));
  expect([await tab.saved(), tab.cannotStore(), tab.padGames().length]).toEqual([false, true, 1]);
  refusing.mockRestore();
  tab.savePadGame(padEvening(2));
  expect([await tab.saved(), tab.cannotStore()]).toEqual([true, false]);
  expect((await device.open()).padGames()).toHaveLength(2);
});

test("a backup that does not fit changes nothing", async () => {
  const file = await backupOf(await new Device(RELEASED).open());
  const device = new Device();
  const tab = await device.open();
  refuseWrites(5);
  await expect(tab.loadEverything(file)).rejects.toThrow("refuses to store");
  expect([tab.entries.keys(), tab.gamesInPlay(), (await device.open()).entries.keys()]).toEqual([[], [], []]);
});

test("a failed read is not an empty history: nothing is written over it, and no backup is made of it", async () => {
  const device = new Device(RELEASED);
  await device.open();
  const failing = vi.spyOn(IDBObjectStore.prototype, "getAll").mockImplementation(() => {
    throw new DOMException("Lost", "UnknownError");
  });
  const tab = await device.newTab();
  await tab.loadHistory();
  failing.mockRestore();
  tab.mistakes.set("", { open: [], solved: [] });
  expect([tab.trouble.reading, await tab.saved()]).toEqual([true, false]);
  await expect(tab.everything()).rejects.toThrow("cannot be read");
  await expectWhole(await device.open());
});

test("the browser is asked to keep its storage with the first pad game", async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { languages: ["en"], storage: { persist } });
  const tab = await new Device().open();
  expect(persist).not.toHaveBeenCalled();
  tab.savePadGame(padEvening(1));
  expect(persist).toHaveBeenCalledOnce();
});
