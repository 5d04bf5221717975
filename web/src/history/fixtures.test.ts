/** One device, as the second release stored it, and after a correction, a deletion and a new name in this one. */

import { openDB } from "idb";
import { expect, test } from "vitest";
import { Device, fixture, type Tab } from "../testing/devices";

const RELEASED = JSON.parse(fixture("v3/device-backup.json"));
const [FINISHED, IN_PLAY] = ["finished", "playing"].map((phase) =>
  Object.values<string>(RELEASED.entries)
    .map((text) => JSON.parse(text).data)
    .find((data) => data.phase === phase),
);

async function expectGames(tab: Tab, northsBid: number, south: string) {
  expect(tab.finishedAt(FINISHED.code)).toMatchObject({ id: FINISHED.id, rounds: FINISHED.rounds });
  expect([await tab.recordAt(FINISHED.code), tab.seatTokens(FINISHED.code).length]).toEqual([FINISHED.record, 1]);
  expect(tab.padGames().map(({ rounds }) => rounds[1].bids)).toEqual([[northsBid, 0, 0]]);
  expect([tab.presentName("South"), tab.questions()]).toEqual([south, []]);
}

test("a device of the second release opens whole, with the logs in its IndexedDB", async () => {
  const tab = await new Device(RELEASED.entries).newTab();
  await tab.addLogs(RELEASED.tables);
  await tab.loadHistory();
  await expectGames(tab, 1, "South");
  expect([tab.gamesInPlay(), await tab.allLogs()]).toEqual([[IN_PLAY], RELEASED.tables]);
});

test.each([
  ["v3", "v4"],
  ["v4", "v3"],
])("its backups give the later state when %s is loaded before %s", async (...versions) => {
  const tab = await new Device().open();
  for (const version of versions) await tab.loadEverything(new Blob([fixture(`${version}/device-backup.json`)]));
  await expectGames(tab, 0, "West");
  expect([tab.seatTokens(IN_PLAY.code).length, await tab.allLogs()]).toEqual([1, RELEASED.tables]);
});

test("the history's database opens whole", async () => {
  const device = new Device();
  await device.open();
  const database = await openDB("grasshopper-history");
  for (const [shelf, values] of Object.entries<object>(JSON.parse(fixture("v4/history-database.json")))) {
    for (const [key, value] of Object.entries(values)) await database.put("values", value, [shelf, key]);
  }
  await expectGames(await device.open(), 0, "West");
});

test.each([
  ['"revision":"', '"revision":"!'],
  ['"max_hand":1,', '"max_hand":0,'],
  ['"heads":[', '"heads":[],"other":['],
])("a backup in which %s has become %s is refused", async (was, now) => {
  const tab = await new Device().open();
  const damaged = new Blob([fixture("v4/device-backup.json").replace(was, now)]);
  await expect(tab.loadEverything(damaged)).rejects.toThrow("damaged");
  expect(tab.entries.keys()).toEqual([]);
});
