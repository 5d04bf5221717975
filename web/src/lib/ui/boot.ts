import { type Component, mount } from "svelte";
import "./styles/fonts.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { loadLanguage } from "../platform/i18n.svelte";
import { keepFocus } from "./focus";
import Shell from "./Shell.svelte";
import { guardTaps } from "./taps";
import { followTranslator } from "./translator";

/** Show an entry's root component, once the reader's language has arrived, and what `prepare` loads. */
export async function boot(root: Component, isStartPage = false, prepare?: () => Promise<void>): Promise<void> {
  if (document.getElementById("too-old")?.hidden === false) return;
  followTranslator();
  guardTaps();
  keepFocus();
  // No form leaves the page.
  addEventListener("submit", (event) => event.preventDefault(), true);
  await Promise.all([loadLanguage(!isStartPage), prepare?.()]);
  mount(Shell, { target: document.body, props: { Root: root } });
}
