/** Follows a table on this device. */

import { language } from "../../lib/platform/i18n.svelte";
import { request } from "../api";
import { ApiError, type TableFeed, type TableListener } from "../backend";
import type { NewMove, TableView } from "../types";
import { unwrap } from "./requests";
import { call, type Follower, followers } from "./runner";

const RETRY_MS = 2000;
let lastFollower = 0;

export class DeviceFeed implements TableFeed, Follower {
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
    call((engine) => engine.follow(this.#number, this.code, this.token ?? "", language()))
      .catch((error) => this.onfailure(error))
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
        // The storage could not be read.
        if (error.status === 503) setTimeout(() => followers.has(this.#number) && this.onstart(), RETRY_MS);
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
    const { code, token } = this;
    this.offer(await request("POST tables/{code}/moves", { code, token, body, key: String(body.id) }));
  }

  offer(view: TableView): void {
    const text = JSON.stringify(view);
    if (!followers.has(this.#number) || view.revision < this.#revision || text === this.#shown) return;
    this.#shown = text;
    this.#revision = view.revision;
    this.listener.onview(view);
  }

  close(): void {
    if (followers.delete(this.#number)) call((engine) => engine.unfollow(this.#number)).catch(() => {});
  }
}
