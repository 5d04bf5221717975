/** A Vite plug-in that joins the package's Fluent files into two modules for each language: the start page's, and the rest. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const PREFIX = "virtual:messages";
const PARTS = ["start", "rest"];
const ON_THE_START_PAGE = /^(ui-|start-|device-|net-|tutorial-(title|offer|skip)|table-practice|pad-install)/;
/** Those among them that only a table, a sheet or a choice of rules shows. */
const OF_LATER_PAGES =
  /^(device-(pass|game|alone|backup-differs|unreadable-title)|start-(bot|first-dealer|by-lot|deal) |ui-(sheet|point|podium|chart|bid|tricks|total|grasshoppers|round|blind|left-early|not-there|you-win|own-place|length|lead|level))/;
const isForStart = (entry: string) => ON_THE_START_PAGE.test(entry) && !OF_LATER_PAGES.test(entry);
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
        const parts = (code: string) => PARTS.map((part) => `${part}: () => import("${PREFIX}/${code}-${part}")`);
        return `export default {${languages().map((code) => `${code}: {${parts(code)}}`)}}`;
      }
      if (!id.startsWith(`\0${PREFIX}/`)) return null;
      const [language, part] = id.slice(PREFIX.length + 2).split("-");
      const paths = pathsOf(language);
      for (const path of paths) this.addWatchFile(path);
      const text = paths.map((path) => readFileSync(path, "utf-8")).join("\n");
      const entries = text.replace(/^#.*\n/gm, "").split(/^(?=[a-z])/m);
      const wanted = entries.filter((entry) => isForStart(entry) === (part === "start"));
      return `export default ${JSON.stringify(wanted.join(""))}`;
    },
  };
}
