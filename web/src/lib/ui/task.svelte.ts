import { messageOf } from "../../net/api";

/** One request at a time, with what a page shows of it: that it is running, or why it failed. */
export class Task {
  busy = $state(false);
  problem = $state("");

  async run(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = "";
    try {
      await work();
    } catch (error) {
      this.problem = messageOf(error);
    } finally {
      this.busy = false;
    }
  }
}

/** Ask again and again until `ask` says that it is done. Returns a function that stops this. */
export function poll(ask: (signal: AbortSignal) => Promise<boolean>, failed: (problem: string) => void) {
  const controller = new AbortController();
  const { signal } = controller;
  (async () => {
    for (let pause = 200; !(await ask(signal)); pause = Math.min(pause + 100, 1000)) {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  })().catch((error) => signal.aborted || failed(messageOf(error)));
  return () => controller.abort();
}
