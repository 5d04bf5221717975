/** Each frame is told once: in words for screen readers, and in sound for those who want it. */

import { untrack } from "svelte";
import { t } from "../lib/platform/i18n.svelte";
import { play, vibrate } from "../lib/platform/sound";
import { hasGrasshoppers } from "../lib/rules";
import { announce } from "../lib/ui/notify.svelte";
import type { TableView } from "../net/types";
import { type Frame, isBefore, type Position } from "./frames";
import { forbiddenInWords, handInWords, newsOf, roundInWords, statusOf } from "./words";

interface Scene {
  view: TableView;
  frame: Frame;
  hand: (string | null)[];
}

interface Source {
  position: () => Position;
  myTurn: () => boolean;
  scene: () => Scene;
}

function sound({ view, frame: { stage, round, plays, bidder, lastTrick } }: Scene): void {
  const missed = hasGrasshoppers(view.rules) ? "chirp" : "refuse";
  if (stage === "deal") play("deal");
  else if (stage === "end") play("fanfare");
  else if (stage === "summary") play(view.sheet[round.number - 1].grasshoppers[view.seat ?? -1] ? missed : "kept");
  else if (bidder !== null) play("bid");
  else if (plays.length) play(round.blind ? "reveal" : "card");
  else if (lastTrick) play("trick");
}

/** Call this while a component is being set up. */
export function useNarration(source: Source): void {
  let told: Position | null = null;

  function tell(position: Position): void {
    const { view, frame, hand } = source.scene();
    const before = told;
    told = position;
    if (before && isBefore(position, before) && frame.stage !== "end") {
      announce(`${t("table-taken-back")} ${handInWords(hand, frame)}`);
    } else if (before || ["deal", "summary", "end"].includes(frame.stage)) {
      const dealt = frame.stage === "deal" && hand[0] ? [handInWords(hand, frame)] : [];
      const news = [...newsOf(view, frame), ...dealt].join(" ");
      if (news) announce(news);
      sound(source.scene());
    } else {
      announce(roundInWords(view, frame));
    }
  }

  $effect(() => {
    const position = source.position();
    if (position !== told) untrack(() => tell(position));
  });

  $effect(() => {
    if (!source.myTurn()) return;
    untrack(() => {
      const { view, frame } = source.scene();
      announce(`${statusOf(view, frame)} ${forbiddenInWords(frame)}`.trim());
      play("turn");
      vibrate();
    });
  });
}
