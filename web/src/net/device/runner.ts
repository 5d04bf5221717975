/** Keeps the engine running: starts its worker, starts it again when it dies, and goes on with a cut download. */

import { t } from "../../lib/platform/i18n.svelte";
import { release } from "../../lib/platform/release";
import { toast } from "../../lib/ui/notify.svelte";
import { cacheName } from "../../offline/cache";
import { base } from "../../offline/install.svelte";
import { ApiError } from "../backend";
import { WorkerClient, WorkerFailed } from "./client";
import { forgetOthers } from "./download";
import type { Call, Failure, FromWorker } from "./protocol";
import { script } from "./script";
import { engine, lookUpStored } from "./status.svelte";

/** In seconds. Adding up the largest season takes the engine about half of the first. */
const SILENCE = { engine: 15, background: 300 };
const RETRY_MS = 5000;
const MOST_TRIES = 3;
const FAILURES = { download: "device-download-cut", unsupported: "device-unsupported", crash: "device-crashed" };

export interface Follower {
  /** A worker has started, and knows nothing of what the one before followed. */
  onstart(): void;
  onmessage(message: string): void;
  onfailure(error: ApiError): void;
}
export const followers = new Map<number, Follower>();

let main: WorkerClient | undefined;
let background: WorkerClient | undefined;
let toldOfStorage = false;

const asApiError = (failure: Failure) => new ApiError(0, FAILURES[failure], t(FAILURES[failure]));

function spawn(name: keyof typeof SILENCE, onmessage: (message: FromWorker) => void): WorkerClient {
  const worker = new Worker(script, { type: "module", name });
  const client = new WorkerClient(worker, { base, version: release.engine }, SILENCE[name], onmessage);
  // A failure reaches whoever calls.
  client.ready.catch(() => {});
  return client;
}

export function startEngine(): WorkerClient {
  if (main) return main;
  if (engine.state !== "cut") engine.state = "starting";
  main = spawn("engine", receive);
  return main;
}

function receive(message: FromWorker): void {
  if ("follower" in message) followers.get(message.follower)?.onmessage(message.message);
  else if ("progress" in message) {
    // The file list alone says nothing yet about a download that was cut.
    if (message.progress || engine.state !== "cut") engine.state = message.progress < 1 ? "downloading" : "starting";
    engine.progress = message.progress;
  } else if ("ready" in message) {
    engine.state = "running";
    for (const follower of followers.values()) follower.onstart();
    void cacheScript().finally(lookUpStored);
  } else if ("job" in message) void runInBackground(message.jobId, message.job);
  else if ("failed" in message) onFailure(message.failed);
  else if ("storageRefused" in message && !toldOfStorage) {
    toldOfStorage = true;
    toast(t("device-no-room"), "error");
  }
}

/** The service worker leaves the engine's script alone until it is wanted. Without one, nobody else tidies up. */
async function cacheScript(): Promise<void> {
  if (!globalThis.caches) return forgetOthers(base, release.engine);
  const cache = await caches.open(cacheName(base, release.version)).catch(() => undefined);
  if (!(await cache?.match(script, { ignoreVary: true }))) await cache?.add(script).catch(() => {});
}

function onFailure(failure: Failure): void {
  main = undefined;
  engine.state = ({ download: "cut", unsupported: "unsupported", crash: "idle" } as const)[failure];
  if (failure !== "unsupported") setTimeout(startEngine, failure === "crash" ? 0 : RETRY_MS);
  if (failure !== "crash") for (const follower of followers.values()) follower.onfailure(asApiError(failure));
}
addEventListener("online", () => engine.state === "cut" && startEngine());

async function runInBackground(jobId: number, job: string): Promise<void> {
  const asker = main;
  background ??= spawn("background", (message) => {
    if ("failed" in message) background = undefined;
  });
  asker?.send({ jobDone: jobId, result: await background.call({ job }).catch(() => "") });
}

/** With `again`, a call that a dying worker has left unanswered goes to the next one. */
export async function call(what: Call, again = true): Promise<string> {
  engine.awaitedBy++;
  try {
    for (let tries = 1; ; tries++) {
      try {
        return await startEngine().call(what);
      } catch (error) {
        const failure = error instanceof WorkerFailed ? error.failure : "unsupported";
        if (failure !== "crash" || !again || tries === MOST_TRIES) throw asApiError(failure);
      }
    }
  } finally {
    engine.awaitedBy--;
  }
}
