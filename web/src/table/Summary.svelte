<!-- @component A round's row of the score sheet, large: a kept zero is cheered, and a missed bid gets its grasshopper. -->
<script lang="ts">
  import Tally from "../lib/cards/Tally.svelte";
  import TallyLegend from "../lib/cards/TallyLegend.svelte";
  import { signed, t } from "../lib/platform/i18n.svelte";
  import { hasGrasshoppers, prizesZero } from "../lib/rules";
  import { written } from "../lib/sheet/result";
  import Avatar from "../lib/ui/Avatar.svelte";
  import Confetti from "../lib/ui/Confetti.svelte";
  import Grasshopper from "../lib/ui/Grasshopper.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import Name from "../lib/ui/Name.svelte";
  import type { TableView } from "../net/types";

  interface Props {
    view: TableView;
    round: number;
    /** The seats that are played on this screen. */
    here: number[];
    onnext?: () => void;
  }
  const { view, round, here, onnext }: Props = $props();
  const scores = $derived(view.sheet[round - 1]);
  const last = $derived(view.phase === "finished" && round === view.sheet.length);
  const hoppers = $derived(hasGrasshoppers(view.rules));

  function outcomeOf(seat: number) {
    if (scores.grasshoppers[seat]) return "missed";
    return scores.bids[seat] === 0 && prizesZero(view.rules) ? "zero" : "kept";
  }

  const mine = $derived(here.length === 1 ? outcomeOf(here[0]) : null);
  const verdict = $derived(mine === "missed" && !hoppers ? "off" : mine);
  const id = $props.id();
</script>

<section class="summary column" aria-labelledby={id}>
  <header class="abreast">
    <div class="mascot">
      <Grasshopper mood={mine === "missed" ? "oops" : "cheer"} />
      {#if mine === "zero"}
        <Confetti count={30} reach={7} />
      {/if}
    </div>
    <h2 {id}>{verdict ? t(`table-outcome-${verdict}`) : t("table-round-over", { round })}</h2>
  </header>
  <table class="ruled">
    <thead>
      <tr>
        <th scope="col" class="who">{t("table-round-number", { round })}</th>
        <th scope="col" class="legend">
          <TallyLegend /><span class="sr-only">{t("ui-bid")}, {t("ui-tricks-taken")}</span>
        </th>
        <th scope="col" colspan="2">{t("ui-points")}</th>
        <th scope="col">{t("ui-total")}</th>
      </tr>
    </thead>
    <tbody>
      {#each view.seats as { name }, seat (seat)}
        {const outcome = $derived(outcomeOf(seat))}
        <tr class={[outcome, { mine: here.includes(seat) }]} style:--order={seat}>
          <th scope="row" class="who">
            <span
              ><Avatar {seat} /><bdi><Name {name} among={view.seats.map((each) => each.name)} /></bdi></span
            >
          </th>
          <td>
            <Tally bid={scores.bids[seat]} tricks={scores.tricks[seat]} />
            <span class="sr-only"
              >{t("ui-bid-and-tricks", { bid: scores.bids[seat], tricks: scores.tricks[seat] })}</span
            >
          </td>
          <td class="points">{written(view.rules, scores.points[seat], outcome === "missed")}</td>
          <td class="sign">
            {#if outcome === "missed" && hoppers}
              <div class="hopper" role="img" aria-label={t("table-grasshopper")}><Grasshopper /></div>
            {:else if outcome === "missed"}
              <Icon name="close" />
            {:else}
              <Icon name="check" />
              {#if outcome === "zero"}
                <Confetti count={9} reach={2} />
              {/if}
            {/if}
          </td>
          <td class="total">{signed(scores.totals[seat])}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if onnext}
    <button type="button" class="button primary" onclick={onnext}>
      {last ? t("table-to-podium") : t("table-next-round")}<Icon name="next" />
    </button>
  {/if}
</section>

<style>
  .summary {
    --avatar: 1.75em;
    z-index: 6;
    grid-area: mat / mat / hand / mat;
    gap: 0.5em;
    place-self: center;
    width: min(100%, 24em);
    max-height: 100%;
    padding: 0.8em 0.9em 1em;
    overflow: hidden auto;
    border-radius: 1.4em;
    background: var(--paper);
    outline: 100vmax solid rgb(20 24 8 / 32%);
    box-shadow: 0 0.3em 0.8em rgb(10 20 5 / 45%);
    animation: pop-in 0.3s var(--spring);
  }
  header {
    gap: 0.7em;
    justify-content: center;
  }
  .mascot {
    position: relative;
    flex: none;
    width: 4.6em;
  }
  h2 {
    font-size: 1.45em;
  }
  table {
    width: 100%;
    font-weight: 700;
  }
  th,
  td {
    padding: 0.2em 0.3em;
    text-align: center;
    white-space: nowrap;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.8em;
  }
  .legend > :global(:first-child) {
    display: grid;
    gap: 0.2em;
    justify-items: center;
  }
  .mine {
    background: var(--sun-soft);
  }
  .who {
    width: 100%;
    max-width: 0;
    text-align: left;
  }
  .who span {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .points,
  .total {
    font-size: 1.15em;
    font-weight: 900;
    text-align: right;
  }
  .points,
  .sign {
    position: relative;
    color: var(--good);
  }
  .missed :is(.points, .sign) {
    color: var(--bad);
  }
  .sign {
    padding: 0;
  }
  button {
    position: sticky;
    bottom: 0;
  }
  .hopper {
    width: 2.1em;
    animation: hop 1s calc(0.2s + var(--order) * 0.12s) linear backwards;
  }
  @media (min-aspect-ratio: 6 / 5) and (max-height: 520px) {
    .summary {
      grid-template: "header table" 1fr "button table" auto / minmax(0, 2fr) minmax(0, 3fr);
      width: min(100%, 38em);
    }
    header {
      flex-direction: column;
      text-align: center;
    }
    table {
      grid-area: table;
    }
    th,
    td {
      padding-block: 0.05em;
    }
  }
  @keyframes hop {
    0% {
      opacity: 0;
      translate: -16em 0;
    }
    8%,
    100% {
      opacity: 1;
    }
    17% {
      translate: -13em -2.6em;
      scale: 1.7;
      rotate: -15deg;
    }
    34% {
      translate: -10em 0;
      rotate: 8deg;
    }
    52% {
      translate: -7em -2.4em;
      rotate: -15deg;
    }
    70% {
      translate: -4em 0;
      scale: 1.5;
      rotate: 8deg;
    }
    85% {
      translate: -2em -1.6em;
      rotate: -12deg;
    }
  }
</style>
