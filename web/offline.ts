/** A Vite plug-in that adds what offline play needs: the service worker, the list of files, and Pyodide's binaries. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";

/** `grasshopper.site.engine` makes the engine from these. */
const PYODIDE = ["package.json", "pyodide.asm.wasm", "python_stdlib.zip"];
export const ENGINE_SCRIPT = "assets/engine-worker";

/** One classic script, since Firefox runs no module as a service worker. */
async function serviceWorker(root: string): Promise<string> {
  const lib = { entry: join(root, "src/offline/service-worker.ts"), formats: ["iife" as const], name: "worker" };
  const built = await build({ configFile: false, publicDir: false, logLevel: "warn", build: { write: false, lib } });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

/** Pyodide's script names its binary, which Vite would then copy among the assets: it comes with the engine. */
export const withoutPyodideBinary = (): Plugin => ({
  name: "without-pyodide-binary",
  enforce: "pre",
  transform: {
    filter: { id: /pyodide\.asm\.mjs$/ },
    handler: (code) => code.replace('new URL("pyodide.asm.wasm",import.meta.url).href', '"pyodide.asm.wasm"'),
  },
});

export function offline(root: string): Plugin {
  return {
    name: "offline",
    apply: "build",
    generateBundle: {
      // Only now are the pages and the style sheets in the bundle.
      order: "post",
      async handler(_options, bundle) {
        const emit = (fileName: string, source: string | Buffer) => this.emitFile({ type: "asset", fileName, source });
        const built = Object.keys(bundle).filter((name) => /^assets\/|\.html$/.test(name));
        const names = [...built, ...readdirSync(join(root, "public"))].sort();
        const engine = names.filter((name) => name.startsWith(ENGINE_SCRIPT));
        emit("app-files.json", JSON.stringify({ shell: names.filter((name) => !engine.includes(name)), engine }));
        emit("service-worker.js", await serviceWorker(root));
        for (const name of PYODIDE) emit(`pyodide/${name}`, readFileSync(join(root, "node_modules/pyodide", name)));
      },
    },
  };
}
