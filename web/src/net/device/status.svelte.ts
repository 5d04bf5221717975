/** How the engine is doing, for the screens. This loads with every page; the engine itself only when needed. */

import { release } from "../../lib/platform/release";
import { stored } from "../../lib/platform/storage";
import { cacheName } from "../../offline/cache";
import { app, base } from "../../offline/install.svelte";
import { isGuestAt, isRelayed } from "../relay/tables";

class EngineStatus {
  state = $state<"idle" | "downloading" | "starting" | "running" | "cut" | "unsupported">("idle");
  /** Of the download, from 0 to 1. */
  progress = $state(0);
  /** How many requests and tables wait for it to run. */
  awaitedBy = $state(0);
  /** All its files are on this device. Undefined until that has been looked up. */
  stored = $state<boolean>();
  /** The game opens and plays with no network. */
  readonly readyOffline = $derived(!!this.stored && app.cached && this.state !== "unsupported");
}
export const engine = new EngineStatus();

/** The codes of the tables that live on a device begin so, as `grasshopper.browser.engine` makes them. */
export const isDeviceCode = (code: string) => /^MY[A-Z]{6}$/.test(code);
export const isOnDevice = (code: string) => isDeviceCode(code) && !isGuestAt(code);
/** No other device can come to this table. */
export const isOnlyHere = (code: string) => isDeviceCode(code) && !isRelayed(code);

/** Somebody has asked for offline play here, so a download that was cut goes on by itself. */
export const offlineWanted = stored("offline-wanted", false);

/** Looks into the storage itself, which the browser may have cleared. */
export async function lookUpStored(): Promise<boolean> {
  if (!release.server || offlineWanted.read()) {
    const [{ isStored }, { script }] = await Promise.all([import("./download"), import("./script")]);
    const where = { cacheName: cacheName(base, release.version), ignoreVary: true };
    const hasScript = !globalThis.caches || (await caches.match(script, where).catch(() => undefined));
    engine.stored = !!hasScript && (await isStored(base, release.engine));
  } else engine.stored = false;
  return engine.stored;
}

/** There is no server, and this browser cannot run the engine: only the pad and the rules are left. */
export const cannotPlay = () => !release.server && engine.state === "unsupported";
