/** Where the learner is in the tutorial, and whether the table has caught up with the guide. */

import * as v from "valibot";
import { t } from "../lib/platform/i18n.svelte";
import { stored } from "../lib/platform/storage";
import { request } from "../net/api";
import { ApiError } from "../net/backend";
import type { Move, Schemas, TableView } from "../net/types";
import type { Frame } from "../table/frames";

type Beat = Schemas["TutorialBeat"];

const store = stored<Move[]>("tutorial", [], v.array(v.unknown()));
/** How many beats the learner has read since the last move. */
const readStore = stored<number | null>("tutorial-read", null, v.number());

/** Whether this frame is the resting trick, or the summary, that the beat talks about. */
function isAbout({ at, view }: Beat, frame: Frame): boolean {
  const round = view.current?.tricks.length ? view.current : view.previous;
  if (at !== frame.stage || round?.number !== frame.round.number) return false;
  return at === "summary" || frame.trickNumber === round.tricks.length;
}

export class Lesson {
  steps = $state(1);
  /** What the guide says about a move that the lesson does not go on with. */
  steering = $state<string | null>(null);
  frame = $state.raw<Frame | null>(null);
  #beats = $state.raw<Beat[]>([]);
  #moves: Move[] = [];
  #read = 0;
  #release = () => {};

  readonly beat: Beat | undefined = $derived(this.#beats[0]);

  readonly view: TableView | undefined = $derived.by(() => {
    const view = this.beat?.view;
    const seats = view?.seats.map((each, seat) => (seat === view.seat ? { ...each, name: t("tutorial-you") } : each));
    return view && seats && { ...view, seats, practice: false };
  });

  /** The guide keeps quiet until the table shows what it is going to talk about. */
  get speaking(): boolean {
    const { beat, frame } = this;
    if (!beat || !frame) return false;
    return beat.at === "now" ? frame.live : isAbout(beat, frame);
  }

  /** Goes on where the learner left off. */
  async open(): Promise<void> {
    try {
      await this.#goTo(store.read(), readStore.read());
    } catch (error) {
      // Moves from another release's lesson.
      if (!(error instanceof ApiError && error.status === 422)) throw error;
      await this.#goTo([]);
    }
  }

  async move(move: Move): Promise<void> {
    const steering = this.beat?.steer[move];
    if (steering) this.steering = steering;
    else await this.#goTo([...this.#moves, move]);
  }

  next(): void {
    if (!this.speaking || this.#beats.length < 2) return;
    this.#beats = this.#beats.slice(1);
    this.#save(this.#read + 1);
    this.#release();
  }

  /** For the table: after a reload it begins with what the guide is talking about. */
  readonly isTopic = (frame: Frame) => this.beat !== undefined && isAbout(this.beat, frame);

  /** For the table: a frame that the guide talks about stays until the learner has read it. */
  async gate(frame: Frame): Promise<void> {
    while (this.isTopic(frame)) {
      await new Promise<void>((resolve) => (this.#release = resolve));
    }
  }

  /** For the table: what the guide has explained needs no pause, nor does a summary that it has not come to. */
  rest(frame: Frame): number | undefined {
    return frame.stage === "summary" || this.isTopic(frame) ? 0 : undefined;
  }

  async #goTo(moves: Move[], read: number | null = 0): Promise<void> {
    const { steps, beats } = await request("POST tutorial", { body: { moves } });
    this.#moves = moves;
    this.steps = steps;
    this.steering = null;
    const first = read !== null && beats[read] ? read : beats.findIndex((beat) => beat.at === "now");
    this.#beats = beats.slice(first);
    this.#save(first);
  }

  #save(read: number): void {
    this.#read = read;
    if (this.beat?.step === this.steps) resetLesson();
    else if (store.write(this.#moves)) readStore.write(read);
  }
}

export function resetLesson(): void {
  store.remove();
  readStore.remove();
}
