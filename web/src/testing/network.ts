/** Stand-ins for `fetch` and `WebSocket`, with a clock that the test turns. */

import { vi } from "vitest";

export class FakeSocket {
  sent: Record<string, unknown>[] = [];
  closed = false;
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor(readonly url: string) {}

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.closed = true;
  }

  /** The server sends this. */
  push(message: object): void {
    if (!this.sent.length) this.onopen?.();
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  /** The server, or the network, closes it. */
  drop(code = 1006): void {
    this.onclose?.({ code });
  }
}

export const json = (body: unknown, status = 200) => new Response(JSON.stringify(body), { status });
export const refusal = (status: number, code: string, message = code) => json({ error: { code, message } }, status);
export const unreachable = () => Promise.reject(new TypeError("Failed to fetch"));
export const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

type Route = (url: URL, init: RequestInit) => Response | Promise<Response>;

export function fakeNetwork() {
  vi.useFakeTimers();
  const network = { sockets: [] as FakeSocket[], get: vi.fn<Route>(unreachable), post: vi.fn<Route>(unreachable) };
  vi.stubGlobal("fetch", async (url: URL, init: RequestInit) =>
    network[init.method === "GET" ? "get" : "post"](url, init),
  );
  vi.stubGlobal(
    "WebSocket",
    class extends FakeSocket {
      constructor(url: string) {
        super(url);
        network.sockets.push(this);
      }
    },
  );
  return network;
}
