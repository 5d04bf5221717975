<!-- @component Two results with the same cards, round by round. -->
<script lang="ts" module>
  import type { Line } from "./challenges";

  export interface Side {
    name: string;
    lines: Line[];
  }
</script>

<script lang="ts">
  import { signed, t } from "../lib/platform/i18n.svelte";
  import { totalOf } from "./challenges";

  const { sides }: { sides: [Side, Side] } = $props();
  const rounds = $derived(Math.max(...sides.map(({ lines }) => lines.length)));
  const isAhead = (at: number, round: number) => sides[at].lines[round].points > sides[1 - at].lines[round]?.points;
</script>

<table class="sides ruled">
  <caption class="muted small-print">
    {t("challenge-legend")}
  </caption>
  <thead>
    <tr>
      <th scope="col" class="number muted small-print">{t("challenge-round")}</th>
      {#each sides as { name }, at (at)}
        <th scope="col" class="clipped"><bdi>{name}</bdi></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each { length: rounds } as _, round (round)}
      <tr>
        <th scope="row" class="muted">{round + 1}</th>
        {#each sides as { lines }, at (at)}
          {const line = $derived(lines[round])}
          <td>
            {#if line}
              <span class={["line", { ahead: isAhead(at, round) }]}>
                <span class="muted" aria-hidden="true">({line.bid}){line.tricks}</span>
                <span class="sr-only">{t("challenge-line", { bid: line.bid, tricks: line.tricks })}</span>
                <b class={{ missed: line.bid !== line.tricks }}>{signed(line.points)}</b>
              </span>
            {:else}
              …
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
    <tr class="total">
      <th scope="row" class="small-print">{t("ui-total")}</th>
      {#each sides as { lines }, at (at)}
        <td>{signed(totalOf(lines))}</td>
      {/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  caption {
    padding-top: 0.4rem;
    caption-side: bottom;
  }
  .number {
    width: 4.2rem;
  }
  .line {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    margin: 0.1rem 0.2rem;
    border-radius: 1em;
  }
  .ahead {
    background: var(--sun-soft);
  }
  .missed {
    color: var(--bad);
  }
  .total td {
    font: 800 1.5rem var(--font-display);
  }
</style>
