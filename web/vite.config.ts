import { fileURLToPath } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { messages } from "./messages.ts";
import { ENGINE_SCRIPT, offline, withoutPyodideBinary } from "./offline.ts";
import { reach } from "./reach.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  base: "./",
  plugins: [
    svelte(),
    messages(here("../src/grasshopper/locales")),
    reach(here("../src/grasshopper/locales")),
    offline(here(".")),
  ],
  worker: {
    format: "es",
    plugins: () => [withoutPyodideBinary()],
    rolldownOptions: {
      // Pyodide asks for these only under Node.
      external: [/^node:/, "ws"],
      output: { entryFileNames: `${ENGINE_SCRIPT}-[hash].js`, codeSplitting: false },
    },
  },
  build: {
    outDir: here("../src/grasshopper/static"),
    emptyOutDir: true,
    manifest: "manifest.json",
    license: { fileName: "licences.txt" },
    // A strict Content-Security-Policy refuses data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { input: [here("index.html"), here("pad.html")] },
  },
});
