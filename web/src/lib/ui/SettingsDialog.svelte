<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import { settings } from "../platform/settings.svelte";
  import Choice from "./Choice.svelte";
  import Dialog from "./Dialog.svelte";
  import LanguageSwitch from "./LanguageSwitch.svelte";
  import SpeedChoice from "./SpeedChoice.svelte";
  import Toggle from "./Toggle.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const THEMES = ["auto", "light", "dark"] as const;
</script>

<Dialog title={t("ui-settings")} {onclose} stack>
  <LanguageSwitch />
  <Choice
    label={t("ui-theme")}
    options={THEMES}
    nameOf={(theme) => t(`ui-theme-${theme}`)}
    bind:value={settings.theme}
  />
  <SpeedChoice />
  <div>
    <Toggle label={t("ui-sound")} bind:checked={settings.sound} />
    {#if "vibrate" in navigator}
      <Toggle label={t("ui-vibration")} bind:checked={settings.vibration} />
    {/if}
    <Toggle label={t("ui-large-cards")} bind:checked={settings.largeCards} />
    <Toggle label={t("ui-lift-first")} bind:checked={settings.liftFirst} />
    <Toggle label={t("ui-reduce-motion")} bind:checked={settings.reduceMotion} />
    <Toggle label={t("ui-shortcuts")} bind:checked={settings.shortcuts} />
  </div>
</Dialog>
