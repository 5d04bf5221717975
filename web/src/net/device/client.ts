/** The page's end of one engine worker: calls as promises, and noticing when it has died. */

import type { Call, Failure, FromWorker, ToWorker } from "./protocol";

const PING_MS = 1000;

export class WorkerFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

export class WorkerClient {
  readonly ready: Promise<void>;
  readonly #pending = new Map<number, { resolve(result: string): void; reject(error: WorkerFailed): void }>();
  #lastId = 0;
  #failure: WorkerFailed | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #unansweredPings = 0;

  /** A worker can end without any event, so one that leaves `mostUnansweredPings` counts as dead. */
  constructor(
    private readonly worker: Worker,
    start: { base: string; version: string },
    private readonly mostUnansweredPings: number,
    private readonly onmessage: (message: FromWorker) => void,
  ) {
    this.ready = new Promise((resolve, reject) => this.#pending.set(0, { resolve: () => resolve(), reject }));
    worker.onmessage = ({ data }) => this.#receive(data);
    // A script that could not be fetched gives an event with no message.
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(this.#watchdog ? "crash" : event.message ? "unsupported" : "download");
    };
    this.send({ start });
  }

  send(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  async call(call: Call): Promise<string> {
    await this.ready;
    if (this.#failure) throw this.#failure;
    this.send({ id: ++this.#lastId, call });
    return new Promise((resolve, reject) => this.#pending.set(this.#lastId, { resolve, reject }));
  }

  #receive(message: FromWorker): void {
    this.#unansweredPings = 0;
    if ("failed" in message) {
      this.#fail(message.failed);
      return;
    }
    if ("ready" in message) this.#watchdog = setInterval(() => this.#ping(), PING_MS);
    this.onmessage(message);
    const id = "ready" in message ? 0 : "id" in message ? message.id : -1;
    this.#pending.get(id)?.resolve("result" in message ? message.result : "");
    this.#pending.delete(id);
  }

  #ping(): void {
    if (this.#unansweredPings++ < this.mostUnansweredPings) this.send({ ping: true });
    else this.#fail("crash");
  }

  #fail(failure: Failure): void {
    if (this.#failure) return;
    this.#failure = new WorkerFailed(failure);
    this.worker.terminate();
    clearInterval(this.#watchdog);
    this.onmessage({ failed: failure });
    for (const { reject } of this.#pending.values()) reject(this.#failure);
  }
}
