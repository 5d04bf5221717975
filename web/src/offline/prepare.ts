/** What a page does once it is on screen, to be ready for a time with no network. */

import { release } from "../lib/platform/release";
import { engine, lookUpStored, offlineWanted } from "../net/device/status.svelte";
import { app, registerServiceWorker } from "./install.svelte";

/** Download the engine, and run it once, since only that shows that it works here. */
export async function getReady(): Promise<void> {
  if (release.server) offlineWanted.write(true);
  try {
    (await import("../net/device/runner")).startEngine();
  } catch {
    engine.state = "cut";
  }
}

/** With `eager`, a site with no server starts the engine at once, so that it runs by the first tap. */
export async function prepareForOffline(eager: boolean): Promise<void> {
  void registerServiceWorker();
  addEventListener("appinstalled", getReady);
  if (eager && !release.server) return getReady();
  const wanted = !release.server || app.installed || offlineWanted.read();
  if (!(await lookUpStored()) && wanted) await getReady();
}
