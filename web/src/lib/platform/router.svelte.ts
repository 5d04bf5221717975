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

/** Open a path such as `/t/ABCD`. With `replace`, the back button skips the present page. */
export function go(path: string, { replace = false } = {}): void {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
}
