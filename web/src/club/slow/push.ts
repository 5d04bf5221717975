/** "Your turn" on a closed phone. One switch covers all of this device's clubs and games with others. */

import { language, t } from "../../lib/platform/i18n.svelte";
import { stored } from "../../lib/platform/storage";
import { request } from "../../net/api";
import { isDeviceCode } from "../../net/device/status.svelte";
import { storedGame } from "../../net/games";
import { heldSeats } from "../../net/seats";
import type { Schemas } from "../../net/types";
import { held } from "../store";

export const pushWanted = stored("push", false);
const WORKER_TIMEOUT_MS = 20_000;

let knownKey: string | null | undefined;
async function serverKey(): Promise<string | null> {
  if (knownKey === undefined) knownKey = (await request("GET push")).key;
  return knownKey;
}

/** Why push cannot work here, if it cannot. */
export async function obstacle(): Promise<"http" | "iphone" | "browser" | "server" | "denied" | null> {
  if (!isSecureContext) return "http";
  // Only Safari has `standalone`, and an iPad says that it is a Mac.
  const inSafariTab = (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;
  const able = "PushManager" in window && "Notification" in window && "serviceWorker" in navigator;
  if (!able) return inSafariTab || /iPhone|iPad/.test(navigator.userAgent) ? "iphone" : "browser";
  if (!(await serverKey())) return "server";
  return Notification.permission === "denied" ? "denied" : null;
}

/** At a table that this device has not shown yet, somebody else has begun. */
function mayBeAwaited({ code, token }: Schemas["HeldSeat"]): boolean {
  const game = storedGame(code);
  if (isDeviceCode(code) || held().some((member) => member.token === token)) return false;
  return !game || game.pace === "slow" || (game.bots ?? []).filter((bot) => !bot).length > game.seats.length;
}

const targets = () => [
  ...held().map(({ club, token }) => ({ path: "clubs/{club}/push" as const, club, token })),
  ...heldSeats()
    .filter(mayBeAwaited)
    .map((seat) => ({ path: "tables/{code}/push" as const, ...seat })),
];

async function pushManager(): Promise<PushManager> {
  const late = new Promise<never>((_, reject) => setTimeout(reject, WORKER_TIMEOUT_MS, new Error(t("push-failed"))));
  return (await Promise.race([navigator.serviceWorker.ready, late])).pushManager;
}

async function subscribe(): Promise<PushSubscription> {
  const base64 = ((await serverKey()) ?? "").replaceAll("-", "+").replaceAll("_", "/");
  const key = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const manager = await pushManager();
  const before = await manager.getSubscription();
  if (before && String(new Uint8Array(before.options.applicationServerKey ?? [])) === String(key)) return before;
  await before?.unsubscribe();
  return manager
    .subscribe({ userVisibleOnly: true, applicationServerKey: key })
    .catch(() => Promise.reject(new Error(t("push-failed"))));
}

/** What has been registered since the app started. A subscription can die silently, so each start does it again. */
const registered = new Set<string>();

async function register(): Promise<void> {
  const keyOf = (target: object) => JSON.stringify([target, language()]);
  const lacking = targets().filter((target) => !registered.has(keyOf(target)));
  if (!lacking.length) return;
  const subscription = (await subscribe()).toJSON() as Schemas["PushSubscription"];
  const body = { subscription, language: language() };
  for (const target of lacking) {
    await request(`PUT ${target.path}`, { ...target, body }).catch((error) => {
      // A seat that is gone must not keep the others from being registered.
      if (![401, 404].includes(error.status)) throw error;
    });
    registered.add(keyOf(target));
  }
}

export async function renewPush(): Promise<void> {
  if (pushWanted.read() && globalThis.Notification?.permission === "granted" && !(await obstacle())) await register();
}

export async function switchOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw new Error(t("push-not-denied"));
  await register();
  pushWanted.write(true);
}

export async function switchOff(): Promise<void> {
  pushWanted.write(false);
  registered.clear();
  const subscription = await (await pushManager()).getSubscription();
  if (!subscription) return;
  const body = { endpoint: subscription.endpoint };
  await Promise.allSettled(targets().map((target) => request(`DELETE ${target.path}`, { ...target, body })));
  await subscription.unsubscribe();
}

/** Takes away the notifications that no longer hold. */
export async function dismiss(isOver: (code: string, kind: string) => boolean): Promise<void> {
  if (globalThis.Notification?.permission !== "granted") return;
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const each of (await registration?.getNotifications?.()) ?? []) {
    if (isOver(each.tag, each.data ?? "turn")) each.close();
  }
}
