import { defineConfig, mergeConfig } from "vitest/config";
import app from "./vite.config.ts";

export default mergeConfig(
  app,
  defineConfig({
    // Without this, Svelte loads its server build, in which effects never run.
    resolve: { conditions: ["browser"] },
    test: {
      environment: "happy-dom",
      setupFiles: "src/testing/setup.ts",
      pool: "threads",
      unstubGlobals: true,
      // The limit is against hanging. These share two cores with the browsers of the other tests.
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  }),
);
