/** Keeping this device and its clubs in step. Whatever a club has not taken waits here. */

import { openHistory } from "../../history/opening";
import { refresh, refreshAll } from "../clubs";
import { clubIds, copies } from "../store";
import { sendDays } from "./days";
import { filesFor, sendFiles } from "./files";
import { fetchAmendments, gamesWaitingFor, sendGames } from "./games";

/** Reactive. */
export const waitingCount = (club: string) => gamesWaitingFor(club).length + filesFor(club).length;

async function exchangeWith(club: string): Promise<void> {
  const view = copies.get(club);
  if (view) await fetchAmendments(view);
  const sent = [await sendGames(club), await sendFiles(club), view && (await sendDays(view))];
  if (sent.some(Boolean)) await refresh(club);
}

let sending: Promise<unknown> = Promise.resolve();

/** Never fails: what could not be sent goes on waiting, and one club's trouble holds up no other. */
export async function sendWaiting(): Promise<void> {
  sending = sending.then(openHistory).then(() => Promise.allSettled(clubIds().map(exchangeWith)));
  await sending;
}

export const keepUpWithClubs = () => refreshAll().then(sendWaiting);
