/** What `grasshopper.site.release` has written into this page, and into the service worker. */

export interface Release {
  version: string;
  /** False on a static web space. */
  server: boolean;
  /** The engine's version. */
  engine: string;
  /** The addresses of a static site's MQTT brokers. */
  relays: string[];
}

const written = document.querySelector("meta[name=grasshopper-release]")?.getAttribute("content");
export const release: Release = written ? JSON.parse(written) : { version: "", server: true, engine: "", relays: [] };
