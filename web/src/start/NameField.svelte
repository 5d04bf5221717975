<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { settings } from "../lib/platform/settings.svelte";
</script>

<label class="field">
  {t("start-name")}
  <input
    type="text"
    name="name"
    autocomplete="given-name"
    enterkeyhint="go"
    maxlength="40"
    spellcheck="false"
    dir="auto"
    placeholder={t("ui-player")}
    bind:value={settings.name}
  >
</label>
