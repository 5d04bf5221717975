import App from "./App.svelte";
import { release } from "./lib/platform/release";
import { route } from "./lib/platform/router.svelte";
import { boot } from "./lib/ui/boot";
import { getReady, prepareForOffline } from "./offline/prepare";

// A page that came from the cache takes no bandwidth from itself, so the engine and the table load at once.
if (!release.server && navigator.serviceWorker?.controller) {
  void getReady();
  import("./pages/t.svelte").catch(() => {});
}
boot(App, !route.name).then(() => prepareForOffline(true));
