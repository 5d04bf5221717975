import App from "./App.svelte";
import { boot } from "./lib/boot";

boot(App);
