<!-- @component The frame of every page but the table: the meadow, a heading, a way back, and the settings. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { t } from "../platform/i18n.svelte";
  import Icon from "./Icon.svelte";
  import IconButton from "./IconButton.svelte";
  import Meadow from "./Meadow.svelte";
  import SettingsDialog from "./SettingsDialog.svelte";

  interface Props {
    title: string;
    /** Where the back arrow leads. */
    back?: string;
    wide?: boolean;
    actions?: Snippet;
    children: Snippet;
  }
  const { title, back = "#/", wide = false, actions, children }: Props = $props();
  let heading: HTMLElement;
  let settingsOpen = $state(false);

  onMount(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.focus();
  });
</script>

<svelte:head><title>{t("ui-page-title", { title })}</title></svelte:head>

<Meadow />
<div class={["page", { wide }]}>
  <header class="abreast">
    <a class="button round no-print" href={back} aria-label={t("ui-back")}><Icon name="back" /></a>
    <h1 tabindex="-1" bind:this={heading}>{title}</h1>
    <div class="actions no-print">
      {@render actions?.()}
      <IconButton icon="settings" label={t("ui-settings")} onclick={() => (settingsOpen = true)} />
    </div>
  </header>
  <main class="stack">{@render children()}</main>
</div>
{#if settingsOpen}
  <SettingsDialog onclose={() => (settingsOpen = false)} />
{/if}

<style>
  .page {
    max-width: 40rem;
    margin: 0 auto;
    padding: 0 clamp(0.5rem, 3vw, 1.5rem) 2rem;
  }
  .wide {
    max-width: 68rem;
  }
  header {
    gap: 0.6rem;
    padding: clamp(0.5rem, 2vh, 1.4rem) 0;
  }
  h1 {
    flex: 1;
    min-width: 0;
    outline: none;
    hyphens: auto;
  }
  .actions {
    display: flex;
    gap: 0.4rem;
  }
</style>
