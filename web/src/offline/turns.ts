/** The service worker's part of push: it shows what waits, and opens that table on a tap. */

import { changeBadge, DUTIES } from "./badge";

interface TurnEvent {
  data: { json(): { title: string; body: string; code: string; kind: string } } | null;
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}
interface Page {
  url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: object): Promise<Page[]>; openWindow(url: string): Promise<unknown> };
  addEventListener(type: "push" | "notificationclick", listener: (event: TurnEvent) => void): void;
};

/** A table's notification replaces its earlier one. The app counts the badge afresh when it opens. */
async function show({ data }: TurnEvent): Promise<void> {
  if (!data) return;
  const { title, body, code, kind } = data.json();
  const options = { body, tag: code, data: kind, renotify: true, icon: "icon-192.png" };
  await worker.registration.showNotification(title, options);
  await changeBadge((due) => (DUTIES.includes(kind) ? [...due, code] : due.filter((each) => each !== code)));
}

async function open(base: string, notification: Notification): Promise<void> {
  notification.close();
  const url = `${base}#/t/${encodeURIComponent(notification.tag)}`;
  const pages = await worker.clients.matchAll({ type: "window" });
  const there = pages.find((page) => page.url === url);
  // A page that shows another game, or the pad, is left alone.
  const idle = pages.find((page) => [base, `${base}#/`].includes(page.url));
  await (there ?? idle)?.focus();
  if (!there) await (idle ? idle.navigate(url) : worker.clients.openWindow(url));
}

export function listenForTurns(base: string): void {
  worker.addEventListener("push", (event) => event.waitUntil(show(event)));
  worker.addEventListener("notificationclick", (event) => event.waitUntil(open(base, event.notification)));
}
