/** Bots' moves arrive at once, so the browser steps through them at a human pace. */

import { untrack } from "svelte";
import { settings } from "../lib/platform/settings.svelte";
import type { TableView } from "../net/types";
import { after, type Frame, frameAt, isBefore, latest, opening, type Position, roundAt } from "./frames";

const PACE = { slow: 1.7, normal: 1, fast: 0.45 };
/** With more than this many tricks waiting to be shown, the table hurries. */
const BACKLOG_TRICKS = 2;

/** A time in milliseconds, at the player's speed. */
export const paced = (time: number) => time * PACE[settings.speed];

function pauseFor({ stage, round, bidder, toMove }: Frame): number {
  if (stage === "summary") return 6500;
  if (stage === "deal") return round.blind ? 2600 : 1000;
  if (stage === "trick") return round.blind ? 2600 : 1500;
  if (stage === "playing" && round.blind && toMove !== null) return 1600;
  return stage === "playing" && bidder !== null ? 1300 : 750;
}

interface Source {
  view: () => TableView;
  unseen?: (frame: Frame) => boolean;
  /** Whether a round's summary stays until it is dismissed. */
  holdsSummary: () => boolean;
  /** Whether other people wait for this player. */
  awaited: () => boolean;
  gate: (frame: Frame) => Promise<void> | void;
  rest: (frame: Frame) => number | undefined;
}

/** Call this while a component is being set up. */
export function usePacer(source: Source) {
  let position = $state.raw(opening(source.view(), source.unseen));
  let hurried = $state.raw<Position | null>(null);
  let shownAt = 0;

  // A move was taken back, or the game has run on by whole rounds: jump.
  const shown = $derived.by(() => {
    const view = source.view();
    return isBefore(latest(view), position) || !roundAt(view, position.round) ? latest(view) : position;
  });
  const frame = $derived(frameAt(source.view(), shown));
  const live = $derived(frame.live);
  const givenPause = $derived(source.rest(frame));
  const held = $derived(frame.stage === "summary" && givenPause === undefined && source.holdsSummary());

  function rest(): number {
    const view = source.view();
    const ownMove = frame.toMove === view.seat && view.seat !== null && !view.seats[view.seat].stand_in;
    if (ownMove && !(frame.round.blind && frame.stage === "playing")) return 0;
    const newest = latest(view);
    const waiting = newest.round === shown.round && view.phase !== "finished" ? newest.step - shown.step : 0;
    return paced(pauseFor(frame)) / (waiting > BACKLOG_TRICKS * (view.seats.length + 1) ? 3 : 1);
  }

  $effect(() => {
    position = shown;
    shownAt = performance.now();
  });

  $effect(() => {
    const from = shown;
    const skip = hurried === from;
    if (live || (held && !skip)) return;
    // A hidden tab's timers are throttled, and its title must say at once whose turn it is.
    if (document.hidden && source.awaited()) {
      position = latest(source.view());
      return;
    }
    let cancelled = false;
    const advance = async () => {
      await source.gate(frame);
      if (!cancelled) position = after(source.view(), from);
    };
    const timer = setTimeout(advance, skip ? 0 : (givenPause ?? untrack(rest)) - (performance.now() - shownAt));
    return () => {
      cancelled = true;
      clearTimeout(timer);
    };
  });

  return {
    get frame() {
      return frame;
    },
    get position() {
      return shown;
    },
    /** Skip the present pause. */
    hurry() {
      if (!live) hurried = shown;
    },
  };
}
