/**
 * The app's service worker. It answers for one release's own files, from that release's cache, and never for the API.
 * A newer release waits until no page of the older one is open, or until the only one asks for it.
 */

import type { Release } from "../lib/platform/release";
import { download, forgetOthers, hasAnyEngine } from "../net/device/download";
import { cacheName, cachePrefix } from "./cache";
import { listenForTurns } from "./turns";

/** `grasshopper.site.release` writes this in. */
declare const RELEASE: Release & { files: { shell: string[]; engine: string[] } };

interface WorkerEvent {
  request: Request;
  data: unknown;
  ports: MessagePort[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(answer: Promise<Response>): void;
}
const worker = self as unknown as {
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch" | "message", listener: (event: WorkerEvent) => void): void;
};

const base = new URL(".", location.href).href;
const ownCache = cacheName(base, RELEASE.version);
const ownFiles = new Set([...RELEASE.files.shell, ...RELEASE.files.engine].map((name) => base + name));

async function store(names: string[]): Promise<void> {
  const cache = await caches.open(ownCache);
  const storeOne = async (name: string) => {
    const isPage = name.endsWith(".html");
    // The name of an asset holds a hash of its content, so an earlier copy will do.
    const hashed = name.startsWith("assets/");
    const known = hashed ? await caches.match(base + name) : undefined;
    const answer = known ?? (await fetch(base + name, { cache: hashed ? "default" : "no-cache" }));
    const foreign = isPage ? !(await answer.clone().text()).includes(RELEASE.version) : isHtml(answer);
    if (!answer.ok || foreign) throw new Error(`${name} is missing, or of another release`);
    // Some hosts redirect pad.html to pad, and a browser refuses a redirected answer for a page.
    await cache.put(base + name, answer.redirected ? new Response(answer.body, answer) : answer);
  };
  await Promise.all(names.map(storeOne));
}

const isHtml = (answer: Response) => answer.headers.get("content-type")?.startsWith("text/html");

/** A device that can play offline must still be able to after the update. */
async function install(): Promise<void> {
  await store(RELEASE.files.shell);
  if (!(await hasAnyEngine(base))) return;
  await store(RELEASE.files.engine);
  if (!(await download(base, RELEASE.engine)).stored) throw new Error("there is no room for the new engine");
}

/** The browser may clear the cache at any time. The asker hears this release's name whenever all of it is here. */
async function heal(asker: MessagePort): Promise<void> {
  try {
    const wanted = [...RELEASE.files.shell, ...((await hasAnyEngine(base)) ? RELEASE.files.engine : [])];
    const here = new Set((await (await caches.open(ownCache)).keys()).map(({ url }) => url));
    const missing = wanted.filter((name) => !here.has(base + name));
    if (missing.length) asker.postMessage(null);
    await store(missing);
    asker.postMessage(RELEASE.version);
  } catch {
    asker.postMessage(null);
  }
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix(base)) && name !== ownCache);
  await Promise.all(older.map((name) => caches.delete(name)));
  if (older.length) await forgetOthers(base, RELEASE.engine);
  await worker.clients.claim();
}

async function takeOverIfAlone(asker?: MessagePort): Promise<void> {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(base)).length <= 1;
  asker?.postMessage(alone);
  if (alone) await worker.skipWaiting();
}

listenForTurns(base);
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil((event.data === "heal" ? heal : takeOverIfAlone)(event.ports[0])),
);
worker.addEventListener("fetch", (event) => {
  const asked = event.request.url.replace(/[?#].*/, "");
  const url = asked === base ? `${base}index.html` : asked === `${base}pad` ? `${asked}.html` : asked;
  if (event.request.method !== "GET" || !ownFiles.has(url)) return;
  const cached = caches.match(url, { cacheName: ownCache, ignoreVary: true }).catch(() => undefined);
  event.respondWith(cached.then((answer) => answer ?? fetch(event.request)));
});
