/** A Vite plug-in that joins the package's Fluent files into one lazily loaded module per language. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "virtual:messages";
const forBrowser = (file: string) =>
  ["core.ftl", "season.ftl", "reasons.ftl", "verdicts.ftl"].includes(file) || /^web-.*\.ftl$/.test(file);

export function messages(folder: string): Plugin {
  const languages = () => readdirSync(folder).filter((name) => /^[a-z]{2}$/.test(name));
  const filesOf = (language: string) => readdirSync(join(folder, language)).filter(forBrowser).sort();

  /** English stands in for a file that has no translation. */
  function pathsOf(language: string): string[] {
    const translated = filesOf(language);
    return filesOf("en").map((file) => join(folder, translated.includes(file) ? language : "en", file));
  }

  return {
    name: "messages",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${PREFIX}`) {
        return `export default {${languages().map((code) => `${code}: () => import("${PREFIX}/${code}")`)}}`;
      }
      if (!id.startsWith(`\0${PREFIX}/`)) return null;
      const paths = pathsOf(id.slice(-2));
      for (const path of paths) this.addWatchFile(path);
      const text = paths.map((path) => readFileSync(path, "utf-8")).join("\n");
      return `export default ${JSON.stringify(text.replace(/^#.*\n/gm, ""))}`;
    },
  };
}
