/** Hash routes: `#/rules/trump` has the name "rules" and the params ["trump"]. */

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const parse = () => location.hash.replace(/^#\/?/, "").split("/").filter(Boolean).map(decoded);

let parts = $state.raw(parse());
addEventListener("hashchange", () => {
  parts = parse();
});

export const route = {
  get name(): string {
    return parts[0] ?? "";
  },
  get params(): string[] {
    return parts.slice(1);
  },
};

/**
 * Each open dialog stands on a history entry of its own, so that Back closes it and the page stays.
 * A dialog that closes otherwise leaves its entry for the next one, since going back takes time and could undo
 * a link that is pressed meanwhile. Back passes over such entries.
 */
const dialogs: (() => void)[] = [];
const entry = () => ({ href: location.href, depth: Number(history.state?.dialogs ?? 0) });
let present = entry();
let replacement: string | null = null;

addEventListener("popstate", () => {
  const [left, path] = [present, replacement];
  present = entry();
  replacement = null;
  if (path !== null) location.replace(`#${path}`);
  else if (present.depth >= left.depth) return;
  else if (dialogs.length) dialogs.at(-1)?.();
  else if (present.href === left.href) history.back();
});

/** Returns the function to call when the dialog has gone. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  if (entry().depth < dialogs.length) history.pushState({ dialogs: dialogs.length }, "");
  present = entry();
  return () => dialogs.splice(dialogs.indexOf(close), 1);
}

/** Open a path such as `/t/ABCD`. With `replace`, the back button skips the present page. */
export function go(path: string, { replace = false } = {}): void {
  const { depth } = entry();
  if (!replace) location.hash = path;
  else if (!depth) location.replace(`#${path}`);
  else {
    if (replacement === null) history.go(-depth);
    replacement = path;
  }
}
