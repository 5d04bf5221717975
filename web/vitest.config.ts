import { defineConfig, mergeConfig } from "vitest/config";
import app from "./vite.config.ts";

export default mergeConfig(
  app,
  defineConfig({
    // Without this, Svelte loads its server build, in which effects never run.
    resolve: { conditions: ["browser"] },
    test: { environment: "happy-dom", setupFiles: "src/testing/setup.ts", pool: "threads", unstubGlobals: true },
  }),
);
