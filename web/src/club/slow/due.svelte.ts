/** Keeps the start page's rows, the app's badge and the notifications at the server's one answer. */

import { untrack } from "svelte";
import { usePolling } from "../../lib/platform/polling.svelte";
import { release } from "../../lib/platform/release";
import { isDeviceCode } from "../../net/device/status.svelte";
import { heldSeats } from "../../net/seats";
import type { TableSession } from "../../net/session.svelte";
import { changeBadge, DUTIES } from "../../offline/badge";
import { dueGames, standings } from "../../start/standings.svelte";
import { askAboutTables } from "./asking";
import { dismiss, renewPush } from "./push";

const POLL_MS = 10_000;

/** `isShown` tells the tables that are on screen, whose news needs no notification any more. */
async function lookAtTables(isShown: (code: string) => boolean): Promise<void> {
  if (!(await askAboutTables())) return;
  const due = dueGames().map(({ code }) => code);
  await Promise.allSettled([
    changeBadge(() => due),
    dismiss(
      (code, kind) => code in standings.byCode && !due.includes(code) && (DUTIES.includes(kind) || isShown(code)),
    ),
  ]);
}

/** For a page that lists all tables. Call this while a component is being set up. */
export function useDue(): void {
  const look = () => lookAtTables(() => true);
  const seats = $derived(JSON.stringify(heldSeats()));
  let first = true;
  usePolling(() => Promise.all([look(), renewPush()]), POLL_MS);
  // A club or a rematch has brought a new seat.
  $effect(() => {
    void seats;
    if (!first) untrack(look);
    first = false;
  });
}

/** For one table's page. Call this while a component is being set up. */
export function useDueAt(session: TableSession): void {
  const { code } = session;
  if (!release.server || isDeviceCode(code)) return;
  const { view } = $derived(session);
  const company = $derived(`${session.seats.length} ${view?.seats.length} ${view?.pace}`);
  const begun = $derived(!!view);
  const slow = $derived(view?.pace === "slow");
  const waits = $derived(session.seats.some((own) => own.view.legal_moves.length > 0));
  const look = () => lookAtTables((each) => each === code);

  // The table's own view is newer than any list, and on screen it replaces its notification.
  $effect(() => {
    void view;
    untrack(() => delete standings.byCode[code]);
  });
  usePolling(() => Promise.all([dismiss((each) => each === code), slow && look()]), POLL_MS);
  $effect(() => {
    void waits;
    if (slow) untrack(look);
    else if (begun && !waits && !document.hidden) void changeBadge((due) => due.filter((each) => each !== code));
  });
  // Before the phone is put away, since the first turn may be a long way off.
  $effect(() => {
    void company;
    if (begun) untrack(renewPush).catch(() => {});
  });
}
