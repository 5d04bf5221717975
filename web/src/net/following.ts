/** Following a table where it lives, as the seat with a token or as a spectator. */

import { seatTokens } from "../history/tables";
import { release } from "../lib/platform/release";
import { needsServer } from "./api";
import { ApiError, type TableFeed, type TableListener } from "./backend";
import { isOnDevice } from "./device/status.svelte";
import { isGuestAt, isRelayed } from "./relay/tables";
import { ServerFeed } from "./server/feed";

async function feedFor(code: string): Promise<new (...what: Parameters<typeof follow>) => TableFeed> {
  if (isGuestAt(code)) return (await import("./relay/visiting")).GuestFeed;
  if (isRelayed(code)) return (await import("./relay/hosting")).HostFeed;
  // A link to another device's game must not start a download.
  if (isOnDevice(code) && seatTokens(code).length) return (await import("./device/feed")).DeviceFeed;
  throw needsServer();
}

export function follow(code: string, token: string | null, listener: TableListener): TableFeed {
  if (release.server && !isOnDevice(code)) return new ServerFeed(code, token, listener);
  let closed = false;
  const feed = feedFor(code).then((Feed) => (closed ? undefined : new Feed(code, token, listener)));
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
