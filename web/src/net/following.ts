/** Following a table where it lives, as the seat with a token or as a spectator. */

import { seatTokens } from "../history/tables";
import { release } from "../lib/platform/release";
import { needsServer } from "./api";
import { ApiError, type TableFeed, type TableListener } from "./backend";
import { isOnDevice } from "./device/status.svelte";
import { ServerFeed } from "./server/feed";

export function follow(code: string, token: string | null, listener: TableListener): TableFeed {
  if (release.server && !isOnDevice(code)) return new ServerFeed(code, token, listener);
  let closed = false;
  // A link to another device's game must not start a download.
  const loading = isOnDevice(code) && seatTokens(code).length ? import("./device/feed") : Promise.reject(needsServer());
  const feed = loading.then(({ DeviceFeed }) => (closed ? undefined : new DeviceFeed(code, token, listener)));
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
