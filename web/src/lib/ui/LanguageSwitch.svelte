<script lang="ts">
  import { language, t } from "../platform/i18n.svelte";
  import { LANGUAGES, type Language, settings } from "../platform/settings.svelte";
  import Icon from "./Icon.svelte";

  /** Each language goes by its own name, so that a reader can find theirs from any other. */
  const NAMES = { en: "English", hu: "Magyar", de: "Deutsch", fr: "Français", it: "Italiano" };
  const { compact = false }: { compact?: boolean } = $props();
  const id = $props.id();
  const shown = () => (compact && settings.language === "auto" ? language() : settings.language);
</script>

<div class={compact ? "compact" : "field"}>
  <label for={id}><Icon name="globe" /> <span class={{ "sr-only": compact }}>{t("ui-language")}</span></label>
  <select {id} value={shown()} onchange={(event) => (settings.language = event.currentTarget.value as Language)}>
    {#if !compact}
      <option value="auto">{t("ui-language-auto")}</option>
    {/if}
    {#each LANGUAGES as code (code)}
      <option value={code} lang={code}>{NAMES[code]}</option>
    {/each}
  </select>
</div>

<style>
  .compact {
    position: relative;
    display: grid;
    align-items: center;
  }
  .compact label {
    position: absolute;
    left: 0.7rem;
    pointer-events: none;
  }
  .compact select {
    min-height: 2.6rem;
    padding-left: 2.3rem;
    border: 1px solid var(--line);
    border-radius: 1.3rem;
    box-shadow: 0 0.19em 0 var(--line);
  }
</style>
