/** The address of the engine's worker. */

export { default as script } from "./worker.ts?worker&url";
