import App from "./App.svelte";
import { boot } from "./lib/ui/boot";

boot(App);
