/** Where it is this device's turn: at its clubs' tables, and in slow games elsewhere. */

import { usePolling } from "../../lib/platform/polling.svelte";
import { request } from "../../net/api";
import { slowGames } from "../../net/games";
import { tokensFor } from "../../net/seats";
import type { TableView } from "../../net/types";
import { refreshAll } from "../clubs";
import { sendWaiting } from "../history/waiting";
import { knownClubs } from "../store";
import type { ClubTable } from "../types";
import { renewPush } from "./push";

export type OpenTable = Omit<ClubTable, "members" | "evening" | "waits">;

export const SLOW_POLL_MS = 20_000;
const known = $state<Record<string, OpenTable>>({});

/** Take in a view of a slow game, which is newer than any list. */
export function noteTable(view: TableView, seatsHere: number[]): void {
  const { code, phase, round, pace, to_move, paused } = view;
  const your_turn = to_move !== null && !paused && seatsHere.includes(to_move) && !view.seats[to_move].stand_in;
  const players = view.seats.map((seat) => seat.name);
  known[code] = { code, phase, round, pace, players, rounds: view.hand_sizes.length, yours: true, your_turn };
}

async function lookAtSlowGames(): Promise<void> {
  for (const { code, seats } of slowGames()) {
    const [token] = tokensFor(code);
    if (!token || gone.has(token + code)) continue;
    try {
      noteTable(await request("GET tables/{code}", { code, token }), seats);
    } catch (error) {
      if (![401, 404].includes((error as { status: number }).status)) return;
      gone.add(token + code);
      delete known[code];
    }
  }
}
/** Seats that need not be asked about again. Their own pages say what has become of them. */
const gone = new Set<string>();

/** This device's unfinished tables, those where it is to move first. Reactive. */
export const openTables = (): OpenTable[] =>
  [
    ...knownClubs().flatMap((club) => club.tables.filter((table) => table.yours)),
    ...slowGames().flatMap(({ code }) => known[code] ?? []),
  ].sort((one, other) => Number(other.your_turn) - Number(one.your_turn));

export const dueTables = () => openTables().filter((table) => table.your_turn);

/** Keeps the tables and the app's badge up to date. Call this while a component is being set up. */
export function useDue(pause?: number): void {
  usePolling(() => refreshAll().then(sendWaiting).then(renewPush), pause);
  usePolling(lookAtSlowGames, SLOW_POLL_MS);
  $effect(() => {
    navigator.setAppBadge?.(dueTables().length).catch(() => {});
  });
}
