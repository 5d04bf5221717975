/** A Vite plug-in that lists the score pad's files, for its service worker and for `grasshopper pad --export`. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";

const WORKER = "pad-worker.js";

/** A chunk, and all that it loads now or later. */
function gather(name: string, bundle: Rolldown.OutputBundle, found: Set<string>): void {
  const file = bundle[name];
  if (!file || found.has(name)) return;
  found.add(name);
  if (file.type !== "chunk") return;
  const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
  for (const each of [...file.imports, ...file.dynamicImports, ...importedCss, ...importedAssets]) {
    gather(each, bundle, found);
  }
}

export function offlinePad(root: string): Plugin {
  return {
    name: "offline-pad",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "chunk", id: join(root, "src/pad/offline/worker.ts"), fileName: WORKER });
    },
    generateBundle: {
      // Only now are the page and the style sheets in the bundle.
      order: "post",
      handler(_options, bundle) {
        const page = bundle["pad.html"];
        const worker = bundle[WORKER];
        if (page?.type !== "asset" || worker?.type !== "chunk") return this.error("the pad was not built");
        const copied = readdirSync(join(root, "public")).filter((name) => name.startsWith("pad"));
        const found = new Set(["pad.html", ...copied]);
        for (const [name] of String(page.source).matchAll(/assets\/[^"]+/g)) gather(name, bundle, found);
        const files = [...found].sort();

        const version = createHash("sha256").update(files.join()).update(page.source);
        for (const name of copied) version.update(readFileSync(join(root, "public", name)));
        const release = { version: version.digest("hex").slice(0, 16), files };
        worker.code = `const RELEASE = ${JSON.stringify(release)};\n{${worker.code}}`;
        this.emitFile({ type: "asset", fileName: "pad-files.json", source: JSON.stringify([...files, WORKER]) });
      },
    },
  };
}
