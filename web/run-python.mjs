// For tests and benchmarks: Pyodide with the kernel attached, importing from this checkout.
// Each line of input is Python code as a JSON string, and each line of output its value or its error.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import { runnerImport } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { loadKernel } = (await runnerImport(here("src/net/device/kernel.ts"))).module;
const pyodide = await loadPyodide({ stdout: console.error });
pyodide.mountNodeFS("/checkout", here(".."));
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/checkout/src", "/checkout"]
from grasshopper.kernel.webassembly_host import attach
attach`)(await loadKernel(readFileSync(process.argv[2])));
const run = pyodide.runPython(`
import json, pyodide.code
scope = {}
lambda code: json.dumps({"value": pyodide.code.eval_code(code, scope)})`);

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(run(JSON.parse(line)));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
