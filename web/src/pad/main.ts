import languages from "virtual:messages";
import { loadHistory } from "../history/opening";
import { boot } from "../lib/ui/boot";
import { prepareForOffline } from "../offline/prepare";
import Pad from "./Pad.svelte";

/** Plain http has no service worker, so fetch now whatever would be loaded later. */
const loadTheRest = () => [
  import("../lib/sheet/plotting"),
  import("../lib/house/Picker.svelte"),
  ...Object.values(languages).flatMap(({ start, rest }) => [start(), rest()]),
  ...[...document.fonts].map((font) => font.load()),
];

boot(Pad, false, loadHistory).then(() => Promise.allSettled([prepareForOffline(false), ...loadTheRest()]));
