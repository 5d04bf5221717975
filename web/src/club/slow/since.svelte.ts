/** What has happened in a slow game since this device last showed it. */

import { getAbortSignal, tick, untrack } from "svelte";
import { on } from "svelte/events";
import { t } from "../../lib/platform/i18n.svelte";
import { poll } from "../../lib/platform/polling.svelte";
import { stored } from "../../lib/platform/storage";
import type { TableView } from "../../net/types";
import { after, frameAt, isBefore, latest, type Position, roundAt } from "../../table/frames";
import { newsOf } from "../../table/words";

/** One line for each step. A view holds two rounds; what was earlier is on the sheet. */
function newsSince(view: TableView, seen: Position): string[] {
  const end = latest(view);
  if (!view.current || !isBefore(seen, end)) return [];
  const known = roundAt(view, seen.round);
  const lines = known ? [] : [t("slow-earlier-rounds")];
  let at = known ? after(view, seen) : { round: view.previous?.number ?? view.round, step: 0 };
  for (; isBefore(at, end); at = after(view, at)) lines.push(newsOf(view, frameAt(view, at)).join(" "));
  return [...lines, newsOf(view, frameAt(view, end)).join(" ")].filter(Boolean);
}

/** The lines stay until they are emptied. `refresh` fetches the view. Call this while a component is being set up. */
export function useNewsSince(view: () => TableView, refresh: () => Promise<unknown>) {
  const seen = stored<Position | null>(`seen.${view().code}`, null);
  const news = $state({ lines: [] as string[] });
  /** A tab that comes back may still hold an old view, so all that arrives is news until the table has answered. */
  let isBehind = true;

  function takeIn(): void {
    if (document.hidden) return;
    const position = seen.read();
    if (isBehind && position) news.lines.push(...newsSince(view(), position));
    seen.write(latest(view()));
  }

  async function comeBack(signal: AbortSignal): Promise<void> {
    isBehind = true;
    if (document.hidden) return;
    takeIn();
    const isAnswered = () =>
      refresh().then(
        () => true,
        () => false,
      );
    await poll(() => document.hidden || isAnswered(), undefined, signal);
    await tick();
    isBehind = document.hidden;
  }

  untrack(takeIn);
  isBehind = document.hidden;
  $effect(() => {
    view();
    untrack(takeIn);
  });
  $effect(() => {
    const signal = getAbortSignal();
    return on(document, "visibilitychange", () => comeBack(signal));
  });
  return news;
}
