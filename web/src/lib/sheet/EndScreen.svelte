<!-- @component The end of a game, inside a wide Page: podium, final sums, chart and sheet. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { houseInShort } from "../house/words";
  import { listOf, signed, t } from "../platform/i18n.svelte";
  import { hasGrasshoppers } from "../rules";
  import Avatar from "../ui/Avatar.svelte";
  import HopperMark from "../ui/HopperMark.svelte";
  import Name from "../ui/Name.svelte";
  import Podium from "./Podium.svelte";
  import { type Result, ranking } from "./result";
  import ScoreSheet from "./ScoreSheet.svelte";
  import TotalsChart from "./TotalsChart.svelte";

  interface Props {
    result: Result;
    headline?: string;
    /** The seats that were played on this screen. */
    here?: number[];
    onedit?: (roundIndex: number, seat: number) => void;
    /** What matters more than who has won at the table. */
    first?: Snippet;
    actions?: Snippet;
    children?: Snippet;
  }
  const { result, headline, here = [], onedit, first, actions, children }: Props = $props();
  const players = $derived(ranking(result));
  const hoppers = $derived(hasGrasshoppers(result.rules));
  const house = $derived(houseInShort(result.rules));
  const winners = $derived(players.filter((player) => player.place === 1).map((player) => player.name));
</script>

<div class="end side-by-side">
  <section class="panel stack">
    {@render first?.()}
    <h2 class="headline">{headline ?? t("ui-winners", { count: winners.length, names: listOf(winners) })}</h2>
    {#each players.filter(({ seat, place }) => here.includes(seat) && (place ?? 0) > 3) as {
      seat,
      name,
      place,
      total,
    } (seat)}
      <p class="own">
        {t("ui-own-place", {
          name,
          place: place ?? 0,
          points: t("ui-point-count", { count: total, shown: signed(total) }),
        })}
      </p>
    {/each}
    <Podium {result} />
    {@render children?.()}
    {#if actions}
      <div class="row actions no-print">{@render actions()}</div>
    {/if}
  </section>
  <section class="panel">
    <table class="standings ruled">
      <thead>
        <tr>
          <th scope="col" class="who"><span class="sr-only">{t("ui-player")}</span></th>
          {#if hoppers}
            <th scope="col">{t("ui-points")}</th>
            <th scope="col"><HopperMark /><span class="sr-only">{t("ui-grasshoppers")}</span></th>
          {/if}
          <th scope="col">{t("ui-total")}</th>
        </tr>
      </thead>
      <tbody>
        {#each players as { seat, name, place, points, grasshoppers, total } (seat)}
          <tr>
            <th scope="row" class="who">
              <span>
                {place ? `${place}.` : "–"} <Avatar {seat} /> <bdi><Name {name} among={result.players} /></bdi>
              </span>
              {#if !place}
                <small>{t("ui-left-early")}</small>
              {/if}
            </th>
            {#if hoppers}
              <td>{signed(points)}</td>
              <td class={{ cost: grasshoppers }}>
                {signed(total - points)}
                {#if grasshoppers}
                  <small>({grasshoppers}×)</small>
                {/if}
              </td>
            {/if}
            <td class="total">{signed(total)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
  <section class="panel stack">
    <h2>{t("ui-chart")}</h2>
    <TotalsChart {result} />
  </section>
  <section class="panel stack">
    <h2>{t("ui-sheet")}</h2>
    <ScoreSheet {result} {onedit} />
    {#if house.length}
      <p class="muted small-print"><b>{t("house-title")}:</b> {house.join(" · ")}</p>
    {/if}
  </section>
</div>

<style>
  .end {
    --narrowest: 24rem;
    align-items: start;
  }
  .headline {
    font-size: clamp(1.6rem, 6vw, 2.3rem);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .own {
    justify-self: center;
    margin-top: -0.5rem;
    padding: 0.15em 0.8em;
    border-radius: var(--radius);
    background: var(--sun-soft);
    font-weight: 800;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .actions > :global(*) {
    flex: 1 1 auto;
  }
  table {
    --avatar: 1.8em;
    width: 100%;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.3em 0 0.3em 0.5em;
    text-align: right;
    white-space: nowrap;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.8em;
  }
  .who {
    width: 100%;
    max-width: 0;
    padding-left: 0;
  }
  tbody .who span {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .cost {
    color: var(--bad);
  }
  small {
    font-size: 0.7em;
  }
  .who small {
    display: block;
    color: var(--ink-soft);
    text-align: start;
    white-space: normal;
  }
  .total {
    font-size: 1.15em;
    font-weight: 900;
  }
</style>
