/** The messages between a page and the engine's worker. */

/** The worker's calls. Each gives text: see `grasshopper.browser.engine`. */
export type Call =
  | { request: string; body?: Uint8Array }
  | { follow: number; code: string; token: string; language: string }
  | { unfollow: number }
  | { job: string };

export type ToWorker =
  | { start: { base: string; version: string } }
  | { id: number; call: Call }
  | { jobDone: number; result: string }
  | { ping: true };

/** `download`: it was cut off. `unsupported`: this browser cannot run the engine. `crash`: it did run. */
export type Failure = "download" | "unsupported" | "crash";

export type FromWorker =
  | { progress: number }
  | { ready: true }
  | { failed: Failure }
  | { id: number; result: string }
  | { follower: number; message: string }
  | { jobId: number; job: string }
  | { storageRefused: true }
  | { pong: true };
