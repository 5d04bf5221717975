/**
 * Starting Pyodide from the stored engine. The first start imports the game and stores a snapshot of Python's memory;
 * later ones only load that, which skips starting Python and compiling every module.
 */

import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: Emscripten's output has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Downloaded, readFile, snapshotName, writeFile } from "./download";

const FOLDER = "/game";
const PAGE_BYTES = 65_536;
type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

interface Binaries {
  compiled: Promise<WebAssembly.Module>;
  standard: Uint8Array<ArrayBuffer>;
  python: Uint8Array;
}

/** Pyodide copies a snapshot into its initial memory, which Python may have outgrown by the time of the snapshot. */
function growTo(memory: WebAssembly.Memory, bytes: number): void {
  // Rounding down leaves out the snapshot's header, which is not copied.
  memory.grow(Math.max(Math.floor((bytes - memory.buffer.byteLength) / PAGE_BYTES), 0));
}

async function load(engine: Downloaded, { compiled, standard, python }: Binaries, more: Options): Promise<PyodideAPI> {
  const fsInit: Options["fsInit"] = async (files) => {
    let at = 0;
    for (const [name, bytes] of engine.index.files) {
      files.mkdirTree(`${FOLDER}/${name.slice(0, name.lastIndexOf("/"))}`);
      files.writeFile(`${FOLDER}/${name}`, python.subarray(at, at + bytes));
      at += bytes;
    }
  };
  const snapshotBytes = (more?._loadSnapshot as ArrayBuffer | undefined)?.byteLength ?? 0;
  const real = { fetch: globalThis.fetch, instantiate: WebAssembly.instantiateStreaming };
  try {
    return await new Promise<PyodideAPI>((resolve, reject) => {
      // Pyodide takes its binaries only from addresses, and only logs it when this browser cannot run them.
      globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? standard : null);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = compiled.then(async (module) => {
          const instance = await WebAssembly.instantiate(module, imports);
          growTo(instance.exports.memory as WebAssembly.Memory, snapshotBytes);
          return { module, instance };
        });
        made.catch(reject);
        return made;
      };
      const lockFileContents = { info, packages: {} } as Options["lockFileContents"];
      const env = { PYTHONPATH: FOLDER, PYTHONDONTWRITEBYTECODE: "1" };
      loadPyodide({ indexURL: "/", lockFileContents, createPyodideModule, env, fsInit, ...more }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = real.fetch;
    WebAssembly.instantiateStreaming = real.instantiate;
  }
}

export async function startPython(engine: Downloaded, base: string, version: string): Promise<PyodideAPI> {
  const compiled = engine.read("pyodide").then((bytes) => WebAssembly.compile(bytes));
  const [standard, python, snapshot] = await Promise.all([
    engine.read("standard"),
    engine.read("python"),
    readFile(base, snapshotName(version)),
  ]);
  const binaries = { compiled, standard, python };
  // A snapshot that does not load is made again.
  const restored = snapshot && (await load(engine, binaries, { _loadSnapshot: snapshot }).catch(console.error));
  if (restored) return restored;
  const pyodide = await load(engine, binaries, { _makeSnapshot: true });
  pyodide.runPython("from grasshopper.browser.engine import preload; preload()");
  if (engine.stored) await writeFile(base, snapshotName(version), pyodide.makeMemorySnapshot().buffer as ArrayBuffer);
  return pyodide;
}
