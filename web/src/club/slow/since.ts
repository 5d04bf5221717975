/** What has happened in a slow game since this device last showed it. */

import { t } from "../../lib/platform/i18n.svelte";
import type { TableView } from "../../net/types";
import { after, frameAt, isBefore, latest, type Position, roundAt } from "../../table/frames";
import { newsOf } from "../../table/words";

/** One line for each step. A view holds two rounds; what was earlier is on the sheet. */
export function newsSince(view: TableView, seen: Position): string[] {
  const end = latest(view);
  if (!view.current || !isBefore(seen, end)) return [];
  const known = roundAt(view, seen.round);
  const lines = known ? [] : [t("slow-earlier-rounds")];
  let at = known ? after(view, seen) : { round: view.previous?.number ?? view.round, step: 0 };
  for (; isBefore(at, end); at = after(view, at)) lines.push(newsOf(view, frameAt(view, at)).join(" "));
  return [...lines, newsOf(view, frameAt(view, end)).join(" ")].filter(Boolean);
}
