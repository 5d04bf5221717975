/** The address by which other devices reach this server, and the links that are made from it. */

import { request } from "../../net/api";
import { relayed } from "../../net/relay/tables";
import type { Schemas } from "../../net/types";

class Address {
  info = $state.raw<Schemas["ServerInfo"] | null>(null);

  async load(): Promise<void> {
    this.info = await request("GET server");
  }

  async openToHomeNetwork(): Promise<void> {
    this.info = await request("POST invite");
  }

  get base(): string {
    return this.info?.url ?? new URL(".", document.baseURI).href;
  }

  /** All that follows `#` stays in the browser, so no token reaches a server's log. */
  link(route: string): string {
    const invitation = relayed.get(route.split("/")[1])?.invitation;
    return `${this.base}#/${invitation ? `via/${invitation}/` : ""}${route}`;
  }
}

export const address = new Address();

/** An address as people would read it out or type it. */
export const spoken = (url: string) => url.replace(/^https?:\/\//, "").replace(/\/$/, "");
