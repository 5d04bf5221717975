<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import LineChart from "./LineChart.svelte";
  import { type Result, runningTotals } from "./result";

  const { result }: { result: Result } = $props();
  const series = $derived(runningTotals(result).map((values, seat) => ({ name: result.players[seat], values })));
</script>

<LineChart label={t("ui-chart")} x={series[0].values.map((_, round) => round)} {series} />
