import { addRelayed, relayed } from "./tables";

/** One invitation serves a table and all that follow from it. */
export function noteRematch(code: string, next: string | null | undefined): void {
  const entry = relayed.get(code);
  if (entry && next && next !== code) addRelayed(next, entry);
}
