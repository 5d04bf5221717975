/** Keeps the engine running: starts its worker, starts it again when it dies, and goes on with a cut download. */

import { trouble } from "../../lib/platform/collection.svelte";
import { t } from "../../lib/platform/i18n.svelte";
import { release } from "../../lib/platform/release";
import { cacheName } from "../../offline/cache";
import { base } from "../../offline/install.svelte";
import { ApiError } from "../backend";
import { type Remote, spawn } from "./client";
import { download, forgetOthers } from "./download";
import { script } from "./script";
import { engine, lookUpStored } from "./status.svelte";
import type { Failure, ForWorker } from "./worker";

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

let main: ReturnType<typeof spawn> | undefined;
let background: ReturnType<typeof spawn> | undefined;

const asApiError = (failure: Failure) => new ApiError(0, FAILURES[failure], t(FAILURES[failure]));

const listener: ForWorker = {
  tell: (follower, message) => followers.get(follower)?.onmessage(message),
  downloaded(share) {
    // The file list alone says nothing yet about a download that was cut.
    if (share || engine.state !== "cut") engine.state = share < 1 ? "downloading" : "starting";
    engine.progress = share;
  },
  storageRefused() {
    trouble.engine = true;
  },
  background(job) {
    background ??= spawn("background", { ...listener, downloaded() {} }, () => (background = undefined));
    return background.ready.then((other) => other.doJob(job)).catch(() => "");
  },
};

export function startEngine() {
  if (main) return main;
  if (engine.state !== "cut") engine.state = "starting";
  main = spawn("engine", listener, onFailure);
  // A failure reaches whoever calls.
  main.ready.then(onReady, () => {});
  return main;
}

let hasRoom = true;

/** A starting engine stores its files. One that runs has read them already, and would not notice their loss. */
export function storeEngine(): void {
  if (engine.state !== "running") startEngine();
  else if (hasRoom) {
    void download(base, release.engine)
      .then(({ stored }) => (hasRoom = stored))
      .then(cacheScript)
      .then(lookUpStored, () => {});
  }
}

function onReady({ $closed }: Remote): void {
  if ($closed) return;
  engine.state = "running";
  for (const follower of followers.values()) follower.onstart();
  void cacheScript().finally(lookUpStored);
}

/** The service worker leaves the engine's script alone until it is wanted. Without one, nobody else tidies up. */
async function cacheScript(): Promise<void> {
  if (!globalThis.caches) return forgetOthers(base, release.engine);
  try {
    const cache = await caches.open(cacheName(base, release.version));
    if (!(await cache.match(script, { ignoreVary: true }))) await cache.add(script);
  } catch {
    // The start page says that the game is not stored.
  }
}

function onFailure(failure: Failure): void {
  main = undefined;
  engine.state = ({ download: "cut", unsupported: "unsupported", crash: "idle" } as const)[failure];
  if (failure !== "unsupported") setTimeout(startEngine, failure === "crash" ? 0 : RETRY_MS);
  if (failure !== "crash") for (const follower of followers.values()) follower.onfailure(asApiError(failure));
}
addEventListener("online", () => engine.state === "cut" && startEngine());

/** A call that a dying worker has left unanswered goes to the next one, which its idempotency key makes safe. */
export async function call<T>(ask: (engine: Remote) => Promise<T>): Promise<T> {
  engine.awaitedBy++;
  try {
    for (let tries = 1; ; tries++) {
      const { ready, failure } = startEngine();
      try {
        return await ready.then(ask);
      } catch {
        if (failure() !== "crash" || tries === MOST_TRIES) throw asApiError(failure() ?? "unsupported");
      }
    }
  } finally {
    engine.awaitedBy--;
  }
}
