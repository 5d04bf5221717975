/**
 * The one way to the game. A table is reached where it lives. All else goes to the server while that is in reach,
 * and otherwise to the engine on this device.
 */

import { untrack } from "svelte";
import { t } from "../lib/platform/i18n.svelte";
import { release } from "../lib/platform/release";
import { ApiError, type Method, type RequestOptions, type TableFeed, type TableListener } from "./backend";
import { engine, isOnDevice, lookUpStored } from "./device/status.svelte";
import { isServerInReach } from "./reach.svelte";
import { tokensFor } from "./seats.svelte";
import { server } from "./server";

const loadDevice = async () => (await import("./device")).device;
const needsServer = () => new ApiError(501, "device-needs-server", t("device-needs-server"));
/** These make sense on a server alone. */
const OF_A_SERVER = /^(server|invite|clubs|push)\b/;

export async function request<T = void>(method: Method, path: string, options?: RequestOptions): Promise<T> {
  const onServer = () => (release.server ? server.request<T>(method, path, options) : Promise.reject(needsServer()));
  const onDevice = async () => (await loadDevice()).request<T>(method, path, options);
  const code = /^tables\/([^/?]+)/.exec(path)?.[1];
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

export function follow(code: string, token: string | null, listener: TableListener): TableFeed {
  if (release.server && !isOnDevice(code)) return server.follow(code, token, listener);
  let closed = false;
  // A link to another device's game must not start a download.
  const loading = isOnDevice(code) && tokensFor(code).length ? loadDevice() : Promise.reject(needsServer());
  const feed = loading.then((device) => (closed ? undefined : device.follow(code, token, listener)));
  feed.catch((error) => closed || listener.onstatus(error instanceof ApiError ? "gone" : "offline", error));
  const later = (use: (found: TableFeed) => unknown) =>
    feed.then(
      (found) => found && use(found),
      () => {},
    );
  return {
    move: async (move) => void (await later((found) => found.move(move))),
    offer: (view) => void later((found) => found.offer(view)),
    close() {
      closed = true;
      void later((found) => found.close());
    },
  };
}
