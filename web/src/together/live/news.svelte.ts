/** Tell everybody what has changed at the table, apart from the moves. */

import { untrack } from "svelte";
import { t } from "../../lib/platform/i18n.svelte";
import { announce, toast } from "../../lib/ui/notify.svelte";
import type { TableSession } from "../../net/session.svelte";
import type { SeatView, TableView } from "../../net/types";
import { isBefore, latest } from "../../table/frames";
import { proposalText } from "../seats";

function tellOfPlayer(was: SeatView, now: SeatView, own: boolean): void {
  const { name } = now;
  if (now.links_reissued > was.links_reissued) toast(t("together-news-new-link", { name }));
  if (now.host && !was.host) toast(t("together-news-host", { name }));
  if (now.late_moves > was.late_moves) toast(t("together-news-late", { name }));
  if (was.bot && !now.bot) toast(t("together-news-took-over", { name, bot: was.name }));
  if (now.stand_in !== was.stand_in) {
    // Of one's own stand-in, the table shows a notice that stays.
    (own ? announce : toast)(t(now.stand_in ? "together-news-stand-in" : "together-news-back", { name }));
  }
  if (now.hints !== was.hints) announce(t(now.hints ? "together-news-hints" : "together-news-no-hints", { name }));
  if (now.away !== was.away) announce(t(now.away ? "together-news-away" : "together-news-here", { name }));
}

function tell(session: TableSession, before: TableView, after: TableView): void {
  for (const now of after.seats) {
    const was = before.seats.find(({ id }) => id === now.id);
    if (was) tellOfPlayer(was, now, session.own(now) !== undefined);
    else announce(t("together-news-joined", { name: now.name }));
  }
  for (const { id, name } of before.seats) {
    if (!after.seats.some((now) => now.id === id)) announce(t("together-news-left", { name }));
  }
  if (after.paused !== before.paused) announce(t(after.paused ? "together-paused" : "together-news-resumed"));
  if (after.ending !== before.ending) announce(t(after.ending ? "together-ending" : "together-news-not-ending"));
  if (after.proposal && after.proposal.id !== before.proposal?.id) announce(proposalText(after));
  if (before.proposal?.kind === "take-back" && !after.proposal) {
    const { name } = before.proposal;
    toast(
      t(isBefore(latest(after), latest(before)) ? "together-news-taken-back" : "together-news-move-stands", { name }),
    );
  }
  if (after.rematch && !before.rematch) announce(t("together-rematch-ready"));
}

/** Call this while a component is being set up. */
export function useNews(session: TableSession): void {
  let before: TableView | null = null;
  $effect(() => {
    const after = session.view;
    if (!after) return;
    // A device that has only just lost its seat, or found one, starts afresh.
    const sameRole = (before?.seat === null) === (after.seat === null);
    untrack(() => before && sameRole && tell(session, before, after));
    before = after;
  });
}
