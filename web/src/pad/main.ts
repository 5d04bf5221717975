import { boot } from "../lib/ui/boot";
import { prepareForOffline } from "./offline/device.svelte";
import Pad from "./Pad.svelte";

boot(Pad).then(prepareForOffline);
