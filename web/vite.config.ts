import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { messages } from "./messages.ts";
import { offlinePad } from "./offline.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  base: "./",
  plugins: [svelte(), messages(here("../src/grasshopper/locales")), offlinePad(here("."))],
  build: {
    outDir: here("../src/grasshopper/static"),
    emptyOutDir: true,
    manifest: "manifest.json",
    license: { fileName: "licences.txt" },
    // A strict Content-Security-Policy refuses data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { input: [here("index.html"), here("pad.html")].filter((path) => existsSync(path)) },
  },
});
