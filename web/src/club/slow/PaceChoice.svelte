<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Choice from "../../lib/ui/Choice.svelte";
  import type { Pace } from "./pace";

  const { pace, onchange }: { pace: Pace; onchange: (pace: Pace) => void } = $props();
  const PACES: Pace[] = ["live", "slow"];
</script>

<div class="field">
  <Choice label={t("slow-pace")} options={PACES} nameOf={(each) => t(`slow-pace-${each}`)} value={pace} {onchange} />
  {#if pace === "slow"}
    <p class="muted">{t("slow-about")}</p>
  {/if}
</div>

<style>
  p {
    font-size: 0.9rem;
    font-weight: 500;
  }
</style>
