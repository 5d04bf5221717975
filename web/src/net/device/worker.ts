/** The web worker that runs the service. It is the host of `grasshopper.browser.host`. */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { createBirpc } from "birpc";
import { games, reconnecting } from "./database";
import { download } from "./download";
import { loadKernel } from "./kernel";
import { appendToLog, CHANNEL, readLog, removeLog } from "./logs";
import { startPython } from "./python";

/** `grasshopper.browser.engine.Engine`. */
interface Engine {
  start(): Promise<void>;
  request(sent: string, body?: Uint8Array): Promise<string>;
  follow(follower: number, code: string, token: string, language: string): Promise<void>;
  unfollow(follower: number): void;
  wake(code: string): void;
  do_job(job: string): string;
  messages(language: string): string;
}

/** `download`: it was cut off. `unsupported`: this browser cannot run the engine. `crash`: it did run. */
export type Failure = "download" | "unsupported" | "crash";

/** What the page offers this worker. */
export interface ForWorker {
  tell(follower: number, message: string): void;
  downloaded(share: number): void;
  storageRefused(): void;
  /** Has a second worker do a long job. Empty if that fails. */
  background(job: string): Promise<string>;
}

const forPage = {
  start,
  ping() {},
  request: (sent: string, body?: Uint8Array) => engine.request(sent, body),
  follow: (...what: Parameters<Engine["follow"]>) => engine.follow(...what),
  unfollow: (follower: number) => engine.unfollow(follower),
  doJob: (job: string) => engine.do_job(job),
};
export type ForPage = typeof forPage;

const page = createBirpc<ForWorker, ForPage>(forPage, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener("message", ({ data }) => receive(data)),
  eventNames: ["tell", "downloaded", "storageRefused"],
  timeout: -1,
});
const otherTabs = new BroadcastChannel(CHANNEL);
const bundles = new Map<string, FluentBundle>();
let engine: Engine;

/** When the storage fails, the page is told and the game goes on in memory. */
function orElse<T>(fallback: T, work: () => Promise<T>): Promise<T> {
  return reconnecting(work).catch(() => {
    void page.storageRefused();
    return fallback;
  });
}

async function append(code: string, entries: string): Promise<string> {
  if (!(await appendToLog(code, JSON.parse(entries)))) return "conflict";
  otherTabs.postMessage(code);
  return "stored";
}

async function values(keys: string[]): Promise<string> {
  const { store } = (await games()).transaction("values");
  const found = await Promise.all(keys.map(async (key) => [key, await store.get(key)] as const));
  const fresh = found.flatMap(([key, value]) => (value && value.expires > Date.now() ? [[key, value.text]] : []));
  return JSON.stringify(Object.fromEntries(fresh));
}

async function put(key: string, text: string, seconds: number): Promise<boolean> {
  const database = await games();
  await database.put("values", { text, expires: Date.now() + 1000 * seconds }, key);
  const expired = await database.getAllKeysFromIndex("values", "expires", IDBKeyRange.upperBound(Date.now()));
  for (const each of expired) await database.delete("values", each);
  return true;
}

function format(message: string, language: string, details: string): string {
  let bundle = bundles.get(language);
  if (!bundle) {
    bundle = new FluentBundle(language, { useIsolating: false });
    bundle.addResource(new FluentResource(engine.messages(language)));
    bundles.set(language, bundle);
  }
  return bundle.formatPattern(bundle.getMessage(message)?.value ?? message, JSON.parse(details), []);
}

const host = {
  entries: (code: string, seq: number) => reconnecting(() => readLog(code, seq)).then(JSON.stringify, () => ""),
  append: (code: string, entries: string) => orElse("failed", () => append(code, entries)),
  remove: (code: string) => orElse(undefined, () => removeLog(code).then(() => otherTabs.postMessage(code))),
  values: (keys: string) => orElse("{}", () => values(JSON.parse(keys))),
  put: (key: string, text: string, seconds: number) => orElse(false, () => put(key, text, seconds)),
  tell: (follower: number, message: string) => void page.tell(follower, message),
  background: page.background,
  format,
};

async function start(base: string, version: string): Promise<Failure | undefined> {
  let failure: Failure = "unsupported";
  try {
    // A browser that lacks these is too old for the engine, whatever the network does.
    void [WebAssembly.compile, DecompressionStream];
    failure = "download";
    const downloaded = await download(base, version, page.downloaded);
    if (!downloaded.stored) void page.storageRefused();
    failure = "unsupported";
    const [python, kernel] = await Promise.all([
      startPython(downloaded, base, version),
      downloaded.read("kernel").then(loadKernel),
    ]);
    engine = python.pyimport("grasshopper.browser.engine").Engine(host, kernel);
    await engine.start();
    otherTabs.onmessage = ({ data }) => engine.wake(data);
  } catch (error) {
    console.warn(error);
    return failure;
  }
}
