/** What a page does once it is on screen, to be ready for a time with no network. */

import { release } from "../lib/platform/release";
import { engine, lookUpStored, offlineWanted } from "../net/device/status.svelte";
import { app, registerServiceWorker } from "./install.svelte";

/** Download the engine, and run it once, since only that shows that it works here. */
export async function getReady(): Promise<void> {
  if (release.server) offlineWanted.write(true);
  try {
    (await import("../net/device/runner")).storeEngine();
  } catch {
    engine.state = "cut";
  }
}

/** Looks at what is really stored, and fetches whatever the browser has cleared. */
export async function stayReady(): Promise<void> {
  void registerServiceWorker();
  const wanted = !release.server || app.installed || offlineWanted.read();
  if (!(await lookUpStored()) && wanted && engine.state !== "unsupported") await getReady();
}

/** With `eager`, a site with no server starts the engine at once, so that it runs by the first tap. */
export async function prepareForOffline(eager: boolean): Promise<void> {
  addEventListener("appinstalled", getReady);
  for (const type of ["visibilitychange", "online"]) addEventListener(type, () => document.hidden || stayReady());
  await Promise.all([eager && !release.server && getReady(), stayReady()]);
}
