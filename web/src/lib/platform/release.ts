/** What `grasshopper.site.release` has written into this page, and into the service worker. */

export interface Release {
  version: string;
  /** False on a static web space. */
  server: boolean;
  /** The engine's version; null in what `grasshopper pad --export` writes. */
  engine: string | null;
}

const written = document.querySelector("meta[name=grasshopper-release]")?.getAttribute("content");
export const release: Release = written ? JSON.parse(written) : { version: "", server: true, engine: null };

/** Whether anything can run the game's Python. */
export const hasBackend = release.server || release.engine !== null;
