<script lang="ts">
  import { t } from "./i18n.svelte";
  import { LANGUAGES, settings } from "./settings.svelte";

  /** Each language goes by its own name, so that a reader can find theirs from any other. */
  const NAMES = { en: "English", hu: "Magyar", de: "Deutsch", fr: "Français", it: "Italiano" };
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{t("ui-language")}</label>
  <select {id} bind:value={settings.language}>
    <option value="auto">{t("ui-language-auto")}</option>
    {#each LANGUAGES as code (code)}
      <option value={code} lang={code}>{NAMES[code]}</option>
    {/each}
  </select>
</div>
