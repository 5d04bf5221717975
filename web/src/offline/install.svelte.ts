/** The service worker, updates, and the home screen. On plain http a browser grants none of it. */

import { release } from "../lib/platform/release";

export const base = new URL(".", document.baseURI).href;

class App {
  /** The service worker holds the pages, so they open with no network. */
  cached = $state(false);
  /** A newer release that has arrived whole, and waits. */
  update = $state.raw<ServiceWorker | null>(null);
  installOffer = $state.raw<(Event & { prompt(): Promise<unknown> }) | null>(null);
  installed = $state(matchMedia("(display-mode: standalone)").matches);
}
export const app = new App();

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  app.installOffer = event as typeof app.installOffer;
});
addEventListener("appinstalled", () => {
  app.installed = true;
});

export function install(): void {
  app.installOffer?.prompt();
  app.installOffer = null;
}

let registration: ServiceWorkerRegistration | undefined;

function look(): void {
  const { installing, waiting = null, active } = registration ?? {};
  app.update = active ? waiting : null;
  for (const each of [installing, waiting, active]) each?.addEventListener("statechange", look);
  if (active?.state !== "activated") {
    app.cached = false;
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => (app.cached = data === release.version);
  active.postMessage("heal", [port2]);
}

/** Done again, it has the worker check its files, and fetch those that the browser has cleared. */
export async function registerServiceWorker(): Promise<void> {
  if (!release.version) return;
  registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  registration?.addEventListener("updatefound", look);
  look();
}

// An installed app can stay open for weeks.
document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));

/** Reload into the newer release. False if another tab is open, where a game may be in play. */
export function applyUpdate(): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  const { update } = app;
  update?.addEventListener("statechange", () => update.state === "activated" && location.reload());
  update?.postMessage(null, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
