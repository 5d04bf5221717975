import App from "./App.svelte";
import { release } from "./lib/platform/release";
import { route } from "./lib/platform/router.svelte";
import { boot } from "./lib/ui/boot";
import { isGuestAt } from "./net/relay/tables";
import { getReady, prepareForOffline } from "./offline/prepare";

/** A guest needs no engine, so nothing is fetched for it until they go elsewhere. */
const isGuest = () => route.name === "via" || isGuestAt(route.params[0]);

function prepare(): void {
  if (isGuest()) addEventListener("hashchange", prepare, { once: true });
  else void prepareForOffline(true);
}

// A page that came from the cache takes no bandwidth from itself, so the engine and the table load at once.
if (!release.server && navigator.serviceWorker?.controller && !isGuest()) {
  void getReady();
  Promise.all([import("./pages/t.svelte"), import("./together/live/LiveTable.svelte")]).catch(() => {});
}
boot(App, !route.name).then(prepare);
