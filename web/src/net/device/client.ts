/** The page's end of one engine worker: calling it, and noticing when it has died. */

import { type BirpcReturn, createBirpc } from "birpc";
import { poll } from "../../lib/platform/polling.svelte";
import { release } from "../../lib/platform/release";
import { base } from "../../offline/install.svelte";
import { script } from "./script";
import type { Failure, ForPage, ForWorker } from "./worker";

const PING_MS = 1000;
/** A worker can end without any event. Adding up the largest season takes the engine about half of the first. */
const MOST_UNANSWERED_PINGS = { engine: 15, background: 300 };

export type Remote = BirpcReturn<ForPage, ForWorker>;

/** Once the worker has failed, every call to it rejects. */
export function spawn(name: "engine" | "background", listener: ForWorker, onfailure: (failure: Failure) => void) {
  const worker = new Worker(script, { type: "module", name });
  const remote: Remote = createBirpc(listener, {
    post: (message) => worker.postMessage(message),
    on: (receive) => worker.addEventListener("message", ({ data }) => receive(data)),
    timeout: -1,
    // Python answers its own errors, so one that gets here has broken the interpreter.
    onGeneralError: () => fail("crash"),
  });
  let running = false;
  let unansweredPings = 0;
  let failed: Failure | undefined;

  function fail(failure: Failure): void {
    if (failed) return;
    failed = failure;
    worker.terminate();
    remote.$close();
    onfailure(failure);
  }

  function watch(): boolean {
    if (unansweredPings++ >= MOST_UNANSWERED_PINGS[name]) fail("crash");
    else remote.ping().catch(() => {});
    return remote.$closed;
  }

  worker.onmessage = () => (unansweredPings = 0);
  // A script that could not be fetched gives an event with no message.
  worker.onerror = (event) => {
    event.preventDefault();
    fail(running ? "crash" : event.message ? "unsupported" : "download");
  };
  const ready = remote.start(base, release.engine).then((failure) => {
    if (failure) fail(failure);
    running = !failure;
    if (running) void poll(watch, PING_MS);
    return remote;
  });
  return { ready, failure: () => failed };
}
