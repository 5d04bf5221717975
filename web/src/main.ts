import App from "./App.svelte";
import { boot } from "./lib/ui/boot";
import { prepareForOffline } from "./offline/prepare";

boot(App).then(() => prepareForOffline(true));
