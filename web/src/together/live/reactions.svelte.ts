/** The few friendly things that players can say. There is no free chat, since children play. */

import { untrack } from "svelte";
import { t } from "../../lib/platform/i18n.svelte";
import { announce } from "../../lib/ui/notify.svelte";
import type { TableSession } from "../../net/session.svelte";
import type { ReactionName } from "../../net/types";

const SHOWN_MS = 4000;

/** Each face's lines, and its filled parts, on a 32 by 32 grid. */
export const FACES: Record<ReactionName, [lines: string, filled: string]> = {
  hello: ["M11 12v2.5M21 12v2.5M10 19.5c3 4.5 9 4.5 12 0", ""],
  "well-played": ["M11 12v2.5M18.5 13.5h5", "M10 18.5c4 1.5 8 1 12.5-1-1 8-10 9-12.5 1z"],
  wow: ["M11 12v2.5M21 12v2.5M8.5 8.5l3-1M20.5 7.5l3 1", "M13.5 21.5a2.5 3 0 105 0 2.5 3 0 00-5 0z"],
  oops: ["M9 11l4 2.5-4 2M23 11l-4 2.5 4 2M10 22.5l3-2 3 2 3-2 3 2", ""],
  laugh: ["M8.5 13.5q2.5-4 5 0M18.5 13.5q2.5-4 5 0", "M9 18h14c-1 9-13 9-14 0z"],
  thanks: ["M8.5 12.5q2.5 3 5 0M18.5 12.5q2.5 3 5 0", "M16 25c-7-4-3-9 0-5.5 3-3.5 7 1.5 0 5.5z"],
};

export const REACTIONS = Object.keys(FACES) as ReactionName[];
export const wordsOf = (reaction: ReactionName) => t(`together-reaction-${reaction}`);

/** What each seat is saying just now. Call this while a component is being set up. */
export function useReactions(
  session: TableSession,
): Record<number, { id: string; reaction: ReactionName } | undefined> {
  const saying: ReturnType<typeof useReactions> = $state({});
  const seen = new Set<string>();
  $effect(() => {
    const { view } = session;
    untrack(() => {
      for (const { id, seat, reaction } of view?.reactions ?? []) {
        if (seen.has(id)) continue;
        seen.add(id);
        saying[seat] = { id, reaction };
        announce(t("together-says", { name: view?.seats[seat].name ?? "", words: wordsOf(reaction) }));
        setTimeout(() => saying[seat]?.id === id && delete saying[seat], SHOWN_MS);
      }
    });
  });
  return saying;
}
