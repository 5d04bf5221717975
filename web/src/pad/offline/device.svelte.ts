/** What the pad asks of the device. Each is a gift: on plain http the browser offers few of them. */

import languages from "virtual:messages";

/** False in the static files that `grasshopper pad --export` writes. */
export const hasServer = document.querySelector("meta[name=grasshopper-server]")?.getAttribute("content") === "yes";

/** Fetch now whatever would be loaded later, when the network may be gone. */
export async function prepareForOffline(): Promise<void> {
  await Promise.allSettled([
    navigator.serviceWorker?.register("pad-worker.js", { scope: hasServer ? "pad.html" : "./" }),
    import("../../lib/plotting"),
    ...Object.values(languages).map((load) => load?.()),
    ...[...document.fonts].map((font) => font.load()),
  ]);
}

/** Keep the screen on, until the returned function is called. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser drops the lock whenever the page is hidden.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}

let offer = $state.raw<(Event & { prompt(): Promise<unknown> }) | null>(null);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event as typeof offer;
});

export const canInstall = () => offer !== null;

export function install(): void {
  offer?.prompt();
  offer = null;
}
