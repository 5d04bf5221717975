/** The backend that is this device: the same service, in a web worker. */

import { language } from "../../lib/platform/i18n.svelte";
import { keepStorage } from "../../offline/install.svelte";
import {
  ApiError,
  type Backend,
  type Method,
  type RequestOptions,
  type TableFeed,
  type TableListener,
  tablePath,
} from "../backend";
import { randomId } from "../connection.svelte";
import type { NewMove, Schemas, TableView } from "../types";
import { call, type Follower, followers } from "./runner";

let lastFollower = 0;

function unwrap<T>(text: string): T {
  const { answer, status, error }: { answer: T; status: number; error?: Schemas["ErrorDetail"] } = JSON.parse(text);
  if (error) throw new ApiError(status, error.code, error.message);
  return answer;
}

async function request<T = void>(
  method: Method,
  path: string,
  { token, body, signal }: RequestOptions = {},
): Promise<T> {
  signal?.throwIfAborted();
  const sent = { method, path, token, key: method === "GET" ? undefined : randomId(), language: language() };
  const blob = body instanceof Blob ? body : new Blob([JSON.stringify(body) ?? ""]);
  const bytes = body === undefined ? undefined : new Uint8Array(await blob.arrayBuffer());
  // A move has an id, and may be sent twice. Another change to a table must not be.
  const again = method === "GET" || !path.startsWith("tables/") || path.endsWith("/moves");
  const answer = await call({ request: JSON.stringify(sent), body: bytes }, again);
  if (method === "POST" && path === "tables") void keepStorage();
  signal?.throwIfAborted();
  return unwrap(answer);
}

class DeviceFeed implements TableFeed, Follower {
  readonly #number = ++lastFollower;
  #shown = "";
  #revision = -1;
  #following = false;

  constructor(
    private readonly code: string,
    private readonly token: string | null,
    private readonly listener: TableListener,
  ) {
    followers.set(this.#number, this);
    this.#follow();
  }

  #follow(): void {
    this.#following = true;
    call({ follow: this.#number, code: this.code, token: this.token ?? "", language: language() }, false)
      .catch((error) => error.code === "device-crashed" || this.onfailure(error))
      .finally(() => {
        this.#following = false;
      });
  }

  onstart(): void {
    if (!this.#following) this.#follow();
  }

  onmessage(message: string): void {
    try {
      this.offer(unwrap(message));
      this.listener.onstatus("live");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status !== 401 && error.status !== 404) {
        this.onfailure(error);
        return;
      }
      this.close();
      this.listener.onstatus(error.status === 401 ? "refused" : "gone", error);
    }
  }

  onfailure(error: ApiError): void {
    this.listener.onstatus("offline", error);
  }

  async move(body: NewMove): Promise<void> {
    this.offer(await request("POST", tablePath(this.code, "/moves"), { token: this.token, body }));
  }

  offer(view: TableView): void {
    const text = JSON.stringify(view);
    if (!followers.has(this.#number) || view.revision < this.#revision || text === this.#shown) return;
    this.#shown = text;
    this.#revision = view.revision;
    this.listener.onview(view);
  }

  close(): void {
    if (followers.delete(this.#number)) call({ unfollow: this.#number }, false).catch(() => {});
  }
}

export const device: Backend = { request, follow: (code, token, listener) => new DeviceFeed(code, token, listener) };
