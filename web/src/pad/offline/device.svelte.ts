/** What the pad asks of the device. On plain http the browser grants little of it, and the pad works without. */

import languages from "virtual:messages";

/** False in the static files that `grasshopper pad --export` writes. */
export const hasServer = document.querySelector("meta[name=grasshopper-server]")?.getAttribute("content") === "yes";

/** Fetch now whatever would be loaded later, when the network may be gone. */
export async function prepareForOffline(): Promise<void> {
  await Promise.allSettled([
    navigator.serviceWorker?.register("pad-worker.js", { scope: hasServer ? "pad.html" : "./" }),
    import("../../lib/sheet/plotting"),
    ...Object.values(languages).map((load) => load?.()),
    ...[...document.fonts].map((font) => font.load()),
  ]);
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
