/** The web worker that runs the service. It is the host of `grasshopper.browser.host`. */

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { games } from "./database";
import { download } from "./download";
import { loadKernel } from "./kernel";
import { appendToLog, CHANNEL, readLog, removeLog } from "./logs";
import type { Call, Failure, FromWorker, ToWorker } from "./protocol";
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

const send = (message: FromWorker) => postMessage(message);
const otherTabs = new BroadcastChannel(CHANNEL);
const jobs = new Map<number, (result: string) => void>();
const bundles = new Map<string, FluentBundle>();
let lastJob = 0;
let engine: Engine;

/** When the storage fails, the page is told and the game goes on in memory. */
function orElse<T>(fallback: T, work: Promise<T>): Promise<T> {
  return work.catch(() => {
    send({ storageRefused: true });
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
  entries: (code: string, seq: number) => orElse("[]", readLog(code, seq).then(JSON.stringify)),
  append: (code: string, entries: string) => orElse("failed", append(code, entries)),
  remove: (code: string) =>
    orElse(
      undefined,
      removeLog(code).then(() => otherTabs.postMessage(code)),
    ),
  values: (keys: string) => orElse("{}", values(JSON.parse(keys))),
  put: (key: string, text: string, seconds: number) => orElse(false, put(key, text, seconds)),
  tell: (follower: number, message: string) => send({ follower, message }),
  background: (job: string) =>
    new Promise<string>((resolve) => {
      jobs.set(++lastJob, resolve);
      send({ jobId: lastJob, job });
    }),
  format,
};

async function start(base: string, version: string): Promise<void> {
  let failure: Failure = "unsupported";
  try {
    // A browser that lacks these is too old for the engine, whatever the network does.
    void [WebAssembly.compile, DecompressionStream];
    failure = "download";
    const downloaded = await download(base, version, (progress) => send({ progress }));
    if (!downloaded.stored) send({ storageRefused: true });
    failure = "unsupported";
    const [python, kernel] = await Promise.all([
      startPython(downloaded, base, version),
      downloaded.read("kernel").then(loadKernel),
    ]);
    engine = python.pyimport("grasshopper.browser.engine").Engine(host, kernel);
    await engine.start();
    otherTabs.onmessage = ({ data }) => engine.wake(data);
    send({ ready: true });
  } catch (error) {
    console.warn(error);
    send({ failed: failure });
  }
}

async function carryOut(call: Call): Promise<string> {
  if ("request" in call) return engine.request(call.request, call.body);
  if ("job" in call) return engine.do_job(call.job);
  if ("follow" in call) await engine.follow(call.follow, call.code, call.token, call.language);
  else engine.unfollow(call.unfollow);
  return "";
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("start" in data) void start(data.start.base, data.start.version);
  else if ("ping" in data) send({ pong: true });
  else if ("jobDone" in data) {
    jobs.get(data.jobDone)?.(data.result);
    jobs.delete(data.jobDone);
  } else {
    // Python answers its own errors, so one that gets here has broken the interpreter.
    carryOut(data.call).then(
      (result) => send({ id: data.id, result }),
      () => send({ failed: "crash" }),
    );
  }
});
