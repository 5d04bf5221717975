<script lang="ts">
  import Choice from "./Choice.svelte";
  import { t } from "./i18n.svelte";
  import { settings } from "./settings.svelte";

  const SPEEDS = ["slow", "normal", "fast"] as const;
</script>

<Choice
  label={t("ui-speed")}
  options={SPEEDS.map((value) => ({ value, label: t(`ui-speed-${value}`) }))}
  bind:value={settings.speed}
/>
