/** How a screen shows that work is running, and why it failed. */

import { untrack } from "svelte";
import { toast } from "./notify.svelte";

type Work = (signal: AbortSignal) => Promise<unknown>;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const showError = (error: unknown) => toast(messageOf(error), "error");

/** For work whose error has no place on the page: it becomes a toast. True if there was work and it succeeded. */
export async function attempt(work: Promise<unknown> | undefined): Promise<boolean> {
  try {
    await work;
    return work !== undefined;
  } catch (error) {
    showError(error);
    return false;
  }
}

/** One piece of work at a time. */
export class Task {
  busy = $state(false);
  /** The message of what the work threw, or "". */
  problem = $state("");
  #current: AbortController | null = null;

  /** For a press: does nothing while the work before is still running. */
  async run(work: Work): Promise<void> {
    if (!this.busy) await this.#start(work);
  }

  /** For loading: aborts the work before. Returns the clean-up for an effect, and adds nothing to its dependencies. */
  restart(work: Work): () => void {
    const abort = () => this.#current?.abort();
    abort();
    void untrack(() => this.#start(work));
    return abort;
  }

  async #start(work: Work): Promise<void> {
    const controller = new AbortController();
    this.#current = controller;
    this.busy = true;
    this.problem = "";
    try {
      await work(controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) this.problem = messageOf(error);
    } finally {
      if (this.#current === controller) this.busy = false;
    }
  }
}
