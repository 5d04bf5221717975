/** Fetching the engine's parts, as `grasshopper.site.engine` lists them. Each is stored as soon as it has arrived. */

import { engineFiles, reconnecting } from "./database";

export type Bundle = "pyodide" | "standard" | "python" | "kernel";

export interface Index {
  bundles: Record<Bundle, [name: string, gzippedBytes: number][]>;
  /** What the bundle `python` is made of. */
  files: [path: string, bytes: number][];
}

export interface Downloaded {
  index: Index;
  /** False if the browser refused any of it, which then lasts as long as this object. */
  stored: boolean;
  read(bundle: Bundle): Promise<Uint8Array<ArrayBuffer>>;
}

const AT_ONCE = 3;
/** The first device to ask a server waits while the kernel is compiled. */
const TIMEOUT_MS = 240_000;
const indexName = (version: string) => `${version}.json`;
export const snapshotName = (version: string) => `${version}.snapshot`;
const partsOf = (index: Index) => Object.values(index.bundles).flat();
const parse = (bytes: ArrayBuffer): Index => JSON.parse(new TextDecoder().decode(bytes));

export const readFile = (base: string, name: string) =>
  reconnecting(async () => (await engineFiles(base)).get("files", name)).catch(() => undefined);

export const writeFile = (base: string, name: string, bytes: ArrayBuffer) =>
  reconnecting(async () => (await engineFiles(base)).put("files", bytes, name)).then(Boolean, () => false);

const storedNames = (base: string): Promise<string[]> =>
  reconnecting(async () => (await engineFiles(base)).getAllKeys("files")).catch(() => []);

async function fetchFile(base: string, name: string): Promise<Response> {
  const answer = await fetch(`${base}engine/${name}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!answer.ok) throw new Error(`engine/${name}: ${answer.status}`);
  return answer;
}

/** Gzip's checksum also finds a part that was cut short or damaged. */
const unpacked = ({ body }: Response) => new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

export async function download(
  base: string,
  version: string,
  onprogress?: (share: number) => void,
): Promise<Downloaded> {
  const unstored = new Map<string, ArrayBuffer>();
  const keep = async (name: string, bytes: ArrayBuffer) => {
    if (!(await writeFile(base, name, bytes))) unstored.set(name, bytes);
  };
  const known = await readFile(base, indexName(version));
  if (!known) onprogress?.(0);
  const listed = known ?? (await (await fetchFile(base, indexName(version))).arrayBuffer());
  const index = parse(listed);
  if (!known) await keep(indexName(version), listed);

  const here = new Set(await storedNames(base));
  const missing = partsOf(index).filter(([name]) => !here.has(name));
  const bytesOf = (parts: [string, number][]) => parts.reduce((sum, [, bytes]) => sum + bytes, 0);
  let left = bytesOf(missing);
  const report = () => onprogress?.(1 - left / bytesOf(partsOf(index)));
  if (left) report();
  const fetchMissing = async () => {
    for (let part = missing.shift(); part; part = missing.shift()) {
      await keep(part[0], await unpacked(await fetchFile(base, part[0])));
      left -= part[1];
      report();
    }
  };
  // Those that are under way finish, even when one fails.
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchMissing));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;

  async function read(bundle: Bundle) {
    const parts = await Promise.all(index.bundles[bundle].map(([name]) => unstored.get(name) ?? readFile(base, name)));
    const whole = new Uint8Array(parts.reduce((sum, part) => sum + (part?.byteLength ?? 0), 0));
    let at = 0;
    for (const part of parts) {
      if (!part) throw new Error("the browser has cleared a part of the engine");
      whole.set(new Uint8Array(part), at);
      at += part.byteLength;
    }
    return whole;
  }
  return { index, stored: !unstored.size, read };
}

async function namesOf(base: string, version: string): Promise<string[] | undefined> {
  const listed = await readFile(base, indexName(version));
  return listed && [indexName(version), ...partsOf(parse(listed)).map(([name]) => name)];
}

export async function isStored(base: string, version: string): Promise<boolean> {
  const [needed, here] = await Promise.all([namesOf(base, version), storedNames(base)]);
  return needed?.every((name) => here.includes(name)) ?? false;
}

/** Whether a download was ever begun here. */
export const hasAnyEngine = async (base: string) => (await storedNames(base)).length > 0;

export async function forgetOthers(base: string, version: string): Promise<void> {
  const names = await namesOf(base, version);
  // Without its list, this engine's files cannot be told from the others'.
  if (!names) return;
  const needed = [snapshotName(version), ...names];
  for (const name of await storedNames(base)) {
    if (!needed.includes(name)) await (await engineFiles(base)).delete("files", name);
  }
}
