<!-- @component The score taken apart: what good play would expect, what luck added, and what the choices cost. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import LineChart from "../lib/sheet/LineChart.svelte";
  import type { Schemas } from "../net/types";
  import { points, rounded } from "./words";

  const { accounts }: { accounts: Schemas["Account"][] } = $props();
  const sums = $derived(accounts.map(rounded));
  const last = $derived(sums.at(-1));
  const series = $derived([
    { name: t("review-luck"), values: [0, ...sums.map((each) => each.luck)] },
    { name: t("review-choices"), values: [0, ...sums.map((each) => each.choices)] },
  ]);
</script>

{#if last}
  <section class="panel stack">
    <h2>{t("review-luck-and-skill")}</h2>
    <LineChart label={t("review-luck-and-skill")} x={[0, ...accounts.map((each) => each.round)]} {series} />
    <dl>
      <dt>{t("review-par")}</dt>
      <dd>{points(last.par, 0)}</dd>
      <dt>{t("review-luck")}</dt>
      <dd>{points(last.luck, 0, true)}</dd>
      <dt>{t("review-choices")}</dt>
      <dd>{points(last.choices, 0, true)}</dd>
      <dt class="sum">{t("review-points")}</dt>
      <dd class="sum">{points(last.points, 0)}</dd>
    </dl>
    <p class="muted small-print">{t("review-luck-note")}</p>
  </section>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.15rem 0;
  }
  dd {
    padding-left: 0.6rem;
    font-weight: 800;
    text-align: end;
  }
  .sum {
    border-top: 2px solid var(--edge);
    font-weight: 800;
  }
</style>
