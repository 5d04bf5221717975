/**
 * The one way to the game. A table is reached where it lives. All else goes to the server while that is in reach,
 * and otherwise to the engine on this device.
 */

import { untrack } from "svelte";
import { t } from "../lib/platform/i18n.svelte";
import { release } from "../lib/platform/release";
import { ApiError } from "./backend";
import { engine, isOnDevice, lookUpStored } from "./device/status.svelte";
import { isServerInReach } from "./reach.svelte";
import { isGuestAt } from "./relay/tables";
import type { Answer, Input, Inputs } from "./routes";
import { type Route, type Sent, toSend } from "./routes";
import { askServer } from "./server/http";

export const needsServer = () => new ApiError(501, "device-needs-server", t("device-needs-server"));
/** These make sense on a server alone. */
const OF_A_SERVER = /^(server|invite|clubs|push|waiting)\b/;

/** A refusal rejects with an `ApiError`. */
export function request<R extends Route>(route: R, ...[input]: Inputs<Input<R>>): Promise<Answer<R>> {
  return deliver(toSend(route, input)) as Promise<Answer<R>>;
}

async function deliver(sent: Sent): Promise<unknown> {
  const { path } = sent;
  const onServer = () => (release.server ? askServer(sent) : Promise.reject(needsServer()));
  const onDevice = async () => (await import("./device/requests")).askDevice(sent);
  const code = /^tables\/([^/?]+)/.exec(path)?.[1];
  if (code && isGuestAt(code)) return (await import("./relay/visiting")).askHost(code, sent);
  if (code) return isOnDevice(code) ? onDevice() : onServer();
  if (OF_A_SERVER.test(path)) return onServer();
  if (!release.server) return onDevice();
  if (!(untrack(() => engine.stored) ?? (await lookUpStored()))) return onServer();
  if (!(await isServerInReach())) return onDevice();
  return onServer().catch((error) => {
    // A review is stored where it was opened.
    const elsewhere = error.status === 0 || (error.status === 404 && path.startsWith("reviews/"));
    return elsewhere ? onDevice() : Promise.reject(error);
  });
}
