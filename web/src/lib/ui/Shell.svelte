<!-- @component What every entry needs around it: the settings applied to the document, toasts and announcements. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { cannotStore, trouble } from "../platform/collection.svelte";
  import { loadLanguage, t } from "../platform/i18n.svelte";
  import { isDark, isStill } from "../platform/settings.svelte";
  import { onShortcutKey, shortcuts } from "../platform/shortcuts.svelte";
  import Notices from "./Notices.svelte";
  import { toast } from "./notify.svelte";
  import ShortcutList from "./ShortcutList.svelte";

  const { Root }: { Root: Component } = $props();

  $effect(() => {
    loadLanguage().catch(() => toast(t("ui-load-failed"), "error"));
  });

  $effect(() => {
    const root = document.documentElement;
    root.dataset.theme = isDark() ? "dark" : "light";
    root.dataset.motion = isStill() ? "reduced" : "full";
    const sky = getComputedStyle(root).getPropertyValue("--sky");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
  });

  const hasTrouble = $derived(trouble.reading || cannotStore());
  let height = $state(0);
  // Screens that fill the window make room for the notice.
  $effect(() => document.documentElement.style.setProperty("--notice", `${hasTrouble ? height : 0}px`));
</script>

<svelte:window onkeydown={onShortcutKey} />

{#if hasTrouble}
  <p class="problem trouble no-print" role="alert" bind:offsetHeight={height}>
    {t(trouble.reading ? "device-cannot-read" : "device-no-room")}
  </p>
{/if}
<Root />
{#if shortcuts.listOpen}
  <ShortcutList />
{/if}
<Notices />

<style>
  .trouble {
    position: relative;
    z-index: 1;
    border-radius: 0;
    font-size: 0.875rem;
    text-align: center;
  }
</style>
