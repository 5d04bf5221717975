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

export async function registerServiceWorker(): Promise<void> {
  const container = navigator.serviceWorker;
  const registration = release.version && (await container?.register("service-worker.js").catch(() => undefined));
  if (!registration) return;
  const look = () => {
    app.cached = registration.active?.state === "activated";
    app.update = registration.active ? registration.waiting : null;
    for (const each of [registration.installing, registration.waiting, registration.active]) {
      each?.addEventListener("statechange", look);
    }
  };
  registration.addEventListener("updatefound", look);
  look();
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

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
