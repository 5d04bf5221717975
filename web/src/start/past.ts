/** The start page's parts that need the history. A newcomer loads none of it. */

export { deleteTable } from "../history/tables";
export { default as StorageNotice } from "../offline/StorageNotice.svelte";
export { default as Finished } from "./Finished.svelte";
