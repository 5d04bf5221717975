/** Devices side by side in one test: each has storage of its own, and each of its tabs the app's real modules. */

import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import type { TableView } from "../net/types";
import type { PadGame } from "../pad/game/game";
import { view } from "./views";

export const fixture = (path: string) => readFileSync(`../tests/fixtures/${path}`, "utf-8");

const Channel = BroadcastChannel;

async function modules() {
  vi.resetModules();
  await (await import("../lib/platform/i18n.svelte")).loadLanguage(true);
  return {
    ...(await import("../backup/backup")),
    ...(await import("../backup/backupFile")),
    ...(await import("../coach/days")),
    ...(await import("../coach/mistakes")),
    ...(await import("../coach/streak.svelte")),
    ...(await import("../history/family.svelte")),
    ...(await import("../history/history")),
    ...(await import("../history/opening")),
    ...(await import("../history/playing")),
    ...(await import("../history/questions.svelte")),
    ...(await import("../history/shelves")),
    ...(await import("../history/tables")),
    ...(await import("../lib/platform/collection.svelte")),
    ...(await import("../lib/platform/i18n.svelte")),
    ...(await import("../lib/platform/settings.svelte")),
    ...(await import("../lib/platform/shelf.svelte")),
    ...(await import("../net/device/logs")),
    ...(await import("../net/games")),
    ...(await import("../net/seats")),
    ...(await import("../pad/game/played")),
    ...(await import("../pad/game/store")),
    ...(await import("../pad/season/season")),
    ...(await import("../progress/games")),
    ...(await import("../progress/ratings")),
  };
}

export type Tab = Awaited<ReturnType<typeof modules>>;

export class Device {
  readonly storage = new Storage();
  readonly database = new IDBFactory();
  readonly #name = crypto.randomUUID();

  constructor(held: Record<string, unknown> = {}) {
    for (const [key, value] of Object.entries(held)) {
      this.storage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
    }
  }

  /** From now on, the browser's storage is this device's. */
  pickUp(): void {
    const device = this.#name;
    vi.stubGlobal("localStorage", this.storage);
    vi.stubGlobal("indexedDB", this.database);
    vi.stubGlobal(
      "BroadcastChannel",
      class extends Channel {
        constructor(name: string) {
          super(`${name} ${device}`);
        }
      },
    );
  }

  /** A page that has loaded nothing yet. */
  newTab(): Promise<Tab> {
    this.pickUp();
    return modules();
  }

  async open(): Promise<Tab> {
    const tab = await this.newTab();
    await Promise.all([tab.loadHistory(), tab.allLogs()]);
    return tab;
  }
}

export const backupOf = async (tab: Tab) => new Blob([tab.backupText(await tab.everything())]);

/** Gives a function that draws whole numbers below a limit. */
export function seeded(seed: number) {
  let state = 7919 * (seed + 1);
  return (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** A finished game of ten rounds, on a day of its own. */
export function padEvening(seed: number, players = ["Ann", "Bo", "Cy"]): PadGame {
  const below = seeded(seed);
  const rounds = [1, 2, 3, 4, 5, 4, 3, 2, 1, 1].map((size) => {
    const takers = Array.from({ length: size }, () => below(players.length));
    const tricks = players.map((_, seat) => takers.filter((each) => each === seat).length);
    return { bids: players.map(() => below(size + 1)), tricks };
  });
  const [empty, day] = [players.map(() => null), new Date(Date.UTC(2020, 0, 1 + seed)).toISOString()];
  return {
    ...{ id: `pad1-${String(seed).padStart(24, "0")}`, playedAt: day, updatedAt: day, players, rounds },
    ...{
      firstDealer: 0,
      maxHand: 5,
      lead: "bidder",
      house: null,
      start: players.map(() => 0),
      bots: empty,
      dealers: [],
    },
    ...{ open: { bids: empty, tricks: empty }, away: players.map(() => false), awayNext: null },
    ...{ marking: false, lastTaker: null, endedEarly: false, mending: null },
  };
}

/** A table's last view, with this player in seat 0. */
export function endedTable(code: string, name: string, fields: Partial<TableView> = {}): TableView {
  const line = { bids: [0, 1], tricks: [0, 1], points: [20, 11], grasshoppers: [false, false], totals: [20, 11] };
  const [player, other] = view().seats;
  const seats = [{ ...player, name }, other];
  const score = {
    rules: { max_hand: 1, lead: "bidder" as const },
    sheet: [line, line],
    totals: [40, 22],
    winners: [0],
  };
  return view({ code, id: `table-${code}`, phase: "finished", seats, ...score, ...fields });
}
