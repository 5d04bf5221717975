/** The name of a release's cache. Two apps on one host, in different folders, must not clear each other's. */

export const cachePrefix = (base: string) => `grasshopper ${base} `;
export const cacheName = (base: string, version: string) => cachePrefix(base) + version;
