/** Where the learner is in the tutorial, and whether the table has caught up with the guide. */

import { t } from "../lib/platform/i18n.svelte";
import { stored } from "../lib/platform/storage";
import { request } from "../net/api";
import { ApiError } from "../net/backend";
import type { Move, Schemas, TableView } from "../net/types";
import type { Frame } from "../table/frames";

type Beat = Schemas["TutorialBeat"];

const store = stored<Move[]>("tutorial", 1, () => [], Array.isArray);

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
      await this.#goTo(store.read());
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
    this.#release();
  }

  /** For the table: a frame that the guide talks about stays until the learner has read it. */
  async gate(frame: Frame): Promise<void> {
    while (this.beat && isAbout(this.beat, frame)) {
      await new Promise<void>((resolve) => (this.#release = resolve));
    }
  }

  /** For the table: what the guide has explained needs no pause, nor does a summary that it has not come to. */
  rest(frame: Frame): number | undefined {
    return frame.stage === "summary" || (this.beat && isAbout(this.beat, frame)) ? 0 : undefined;
  }

  async #goTo(moves: Move[]): Promise<void> {
    const { steps, beats } = await request<Schemas["Tutorial"]>("POST", "tutorial", { body: { moves } });
    this.#moves = moves;
    this.steps = steps;
    this.steering = null;
    // After a reload the table starts at the present, so what was said about the past is left out.
    this.#beats = this.#beats.length ? beats : beats.filter((beat) => beat.at === "now");
    if (beats.at(-1)?.step === steps) store.remove();
    else store.write(moves);
  }
}

export const resetLesson = () => store.remove();
