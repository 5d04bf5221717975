/** A Vite plug-in that builds for the oldest browsers that can show the pages, and tells all others so in words. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Plugin } from "vite";

/** `public/too-old.js` tells these from older ones. */
const OLDEST = { chrome: "105", firefox: "121", safari: "15.4" };
const OLDEST_FOR_PAD = { ...OLDEST, safari: "16" };

/** Chrome before 108 has no `dvh`. The style sheets' `--dvh` falls back to `vh`. */
const dynamicHeights = {
  postcssPlugin: "dynamic-heights",
  Declaration(declaration: { prop: string; value: string }) {
    if (declaration.prop === "--dvh") return;
    declaration.value = declaration.value.replace(/([\d.]+)dvh\b/g, "calc($1 * var(--dvh))");
  },
};

export function reach(locales: string): Plugin {
  const languages = ["en", ...readdirSync(locales).filter((name) => /^(?!en)[a-z]{2}$/.test(name))];

  function inEveryLanguage(id: string, details = {}) {
    return languages.map((lang) => {
      const bundle = new FluentBundle(lang, { useIsolating: false });
      bundle.addResource(new FluentResource(readFileSync(join(locales, lang, "page.ftl"), "utf-8")));
      return { tag: "p", attrs: { lang }, children: bundle.formatPattern(bundle.getMessage(id)?.value ?? id, details) };
    });
  }

  return {
    name: "reach",
    config: () => ({
      build: { target: Object.entries(OLDEST).map(([name, version]) => name + version) },
      css: { postcss: { plugins: [dynamicHeights] } },
    }),
    transformIndexHtml: (_, { path }) =>
      [
        { tag: "noscript", children: inEveryLanguage("page-no-script") },
        {
          tag: "div",
          attrs: { id: "too-old", hidden: true },
          children: inEveryLanguage("page-too-old", path.endsWith("pad.html") ? OLDEST_FOR_PAD : OLDEST),
        },
        { tag: "script", attrs: { src: "./too-old.js" } },
      ].map((tag) => ({ ...tag, injectTo: "body" as const })),
  };
}
