<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import { settings } from "../platform/settings.svelte";
  import Choice from "./Choice.svelte";

  const SPEEDS = ["slow", "normal", "fast"] as const;
</script>

<Choice label={t("ui-speed")} options={SPEEDS} nameOf={(speed) => t(`ui-speed-${speed}`)} bind:value={settings.speed} />
