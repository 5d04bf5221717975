/** The pad's service worker. It answers for the pad's own files alone: never for the game's page, nor for the API. */

/** The build writes this in. */
declare const RELEASE: { version: string; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(answer: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

const TIMEOUT_MS = 2500;
const urlOf = (file: string) => new URL(file, location.href).href;
// Two pads on one host, in different folders, must not clear each other's caches.
const cachePrefix = `grasshopper-pad ${worker.registration.scope} `;
const cacheName = cachePrefix + RELEASE.version;
const page = urlOf("pad.html");
const files = new Set(RELEASE.files.map(urlOf));
// An exported pad is its folder's index page too. Beside the game, the scope is the pad's page and no more.
const pages = worker.registration.scope === page ? [page] : [page, urlOf("./"), urlOf("index.html")];

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll([...files].map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function cached(url: string): Promise<Response | undefined> {
  const response = await caches.match(url, { cacheName, ignoreVary: true });
  // Some hosts redirect pad.html to pad, and a browser refuses a redirected answer for a page.
  return response?.redirected ? new Response(response.body, response) : response;
}

/** The newest page if the server answers soon, so that a new release shows at once. */
async function freshPage(request: Request): Promise<Response> {
  const asked = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, TIMEOUT_MS, null));
  const answer = await Promise.race([asked.catch(() => null), late]);
  if (answer && answer.status < 400) return answer;
  return (await cached(page)) ?? asked;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (pages.includes(url)) event.respondWith(freshPage(request));
  else if (files.has(url)) event.respondWith(cached(url).then((response) => response ?? fetch(request)));
});
