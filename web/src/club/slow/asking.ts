/** Asking the server how all of this device's tables stand, and bringing the device in line with the answer. */

import * as v from "valibot";
import { openHistory } from "../../history/opening";
import { fetchFinished, finishedAt, finishedGames, loadLatest, loadTable } from "../../history/tables";
import { stored } from "../../lib/platform/storage";
import { request } from "../../net/api";
import { isDeviceCode } from "../../net/device/status.svelte";
import { storedGame } from "../../net/games";
import { collectSeats, tablesBeingJoined } from "../../net/joining";
import { heldSeats, saveSeat, tokensFor } from "../../net/seats";
import type { Schemas } from "../../net/types";
import { type Standing, standings } from "../../start/standings.svelte";

type Seat = Schemas["HeldSeat"];

/** As many as one request may name. */
const MOST_SEATS = 100;
/** So many finished games are watched for a rematch, for this long. */
const LATEST = 10;
const REMATCH_MS = 14 * 86_400_000;

/** A rematch is listed once, so that removing it lasts. */
const offered = stored<string[]>("rematches", [], v.array(v.string()));
/** The tables at which nobody decides any longer on a seat for this device. */
const decided = new Set<string>();

async function finishedSeats(): Promise<Seat[]> {
  await openHistory();
  await loadLatest(LATEST);
  return finishedGames()
    .slice(0, LATEST)
    .filter(({ table }) => table.kind !== "evening")
    .filter(({ table }) => !table.recorded || Date.now() - Date.parse(table.endedAt) < REMATCH_MS)
    .flatMap(({ table: { code, tokens } }) => tokens.map((token) => ({ code, token })));
}

/** A latecomer may have closed the page before the others agreed. */
async function collectLateSeat(code: string): Promise<void> {
  const view = await request("GET tables/{code}", { code }).catch((error) => {
    if (error.status === 404) decided.add(code);
    throw error;
  });
  await collectSeats(view);
  if (!view.proposal && !tokensFor(code).length) decided.add(code);
}

async function followRematch({ token }: Seat, { table }: Standing, known: string[]): Promise<void> {
  const code = table?.rematch;
  if (!code || known.includes(code)) return;
  await loadTable(code);
  if (!storedGame(code) && !finishedAt(code)) saveSeat(code, token);
  offered.update((codes) => [...new Set([...codes, code])].slice(-2 * LATEST));
}

async function keepIfFinished({ code, table }: Standing): Promise<void> {
  if (table?.phase !== "finished") return;
  await loadTable(code);
  const kept = finishedAt(code)?.table;
  if (!kept || !(kept.recorded || kept.kind === "evening") || tokensFor(code).length) await fetchFinished(code);
}

async function answersFor(seats: Seat[]): Promise<Standing[]> {
  const answers = [];
  for (let at = 0; at < seats.length; at += MOST_SEATS) {
    answers.push(...(await request("POST waiting", { body: { seats: seats.slice(at, at + MOST_SEATS) } })));
  }
  return answers;
}

let asked = 0;

/** False if no answer came, or a later question has overtaken this one. */
export async function askAboutTables(): Promise<boolean> {
  const number = ++asked;
  const onServer = (code: string) => !isDeviceCode(code);
  const joining = tablesBeingJoined().filter((code) => onServer(code) && !decided.has(code));
  await Promise.allSettled(joining.map(collectLateSeat));
  const seats = [...heldSeats(), ...(await finishedSeats())].filter(({ code }) => onServer(code));
  const answers = await answersFor(seats).catch(() => null);
  if (number !== asked) return false;
  standings.unreachable = !answers;
  if (!answers) return false;

  // Of a shared device's seats, the one that is waited for speaks.
  const weight = ({ table }: Standing) => Number(!!table) + Number(!!table?.waits);
  const lightFirst = [...answers].sort((one, other) => weight(one) - weight(other));
  const byCode = Object.fromEntries(lightFirst.map((answer) => [answer.code, answer]));
  standings.byCode = byCode;
  const known = offered.read();
  await Promise.allSettled(answers.map((answer, at) => followRematch(seats[at], answer, known)));
  await Promise.allSettled(Object.values(byCode).map(keepIfFinished));
  return true;
}
