<!-- @component A sheet for paper, filled or blank. It fits one page of A4 or Letter, upright or on its side. -->
<script lang="ts">
  import Tally from "../../lib/cards/Tally.svelte";
  import { bidsInWords, outcomesInWords } from "../../lib/house/words";
  import { signed, t } from "../../lib/platform/i18n.svelte";
  import { endsBlind, handsOf, isBlindRound, type Rules, scoringOf } from "../../lib/rules";
  import { standings, written } from "../../lib/sheet/result";
  import Grasshopper from "../../lib/ui/Grasshopper.svelte";
  import HopperMark from "../../lib/ui/HopperMark.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { dayOf } from "../days";
  import { type PadGame, resultOfGame } from "../game/game";
  import { range } from "../game/rules";

  const { seats, rules, game }: { seats: number; rules: Rules; game?: PadGame } = $props();
  const sizes = $derived(handsOf(rules));
  const cost = $derived(scoringOf(rules).grasshopper);
  const result = $derived(game && resultOfGame(game));
  // A sheet that is printed in mid-game is finished with a pencil, so its sums stay empty.
  const sums = $derived(result?.finished ? standings(result) : undefined);
</script>

<div class="frame">
  <div class={["paper-sheet", { crowded: seats > 4 }]} style:--seats={seats}>
    <div class="top">
      <div class="hopper"><Grasshopper /></div>
      <b class="title">{t("ui-app-name")}</b>
      <span>{t("pad-paper-date")}</span>
      <span class="day">{game?.playedAt ? dayOf(game.playedAt, { dateStyle: "long" }) : ""}</span>
    </div>
    <table style:--rounds={sizes.length + Number(!!result?.start)}>
      <colgroup>
        <col class="narrow">
        <col class="narrow">
        <col span={3 * seats}>
      </colgroup>
      <thead>
        <tr>
          <th rowspan="2" class="upright"><span>{t("ui-round")}</span></th>
          <th rowspan="2" class="upright"><span>{t("pad-paper-cards")}</span></th>
          {#each range(seats) as seat (seat)}
            <th colspan="3" class="name first"><bdi>{game?.players[seat]}</bdi></th>
          {/each}
        </tr>
        <tr class="columns">
          {#each range(seats) as seat (seat)}
            <th class="first"><span>{t("pad-column-bid")}</span></th>
            <th><span>{t("pad-column-tricks")}</span></th>
            <th class="points"><span>{t("pad-column-points")}</span></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#if result?.start}
          <tr>
            <th colspan="2" class="start">{t("result-start")}</th>
            {#each result.start as points, seat (seat)}
              <td colspan="3" class="first">{points ? signed(points) : ""}</td>
            {/each}
          </tr>
        {/if}
        {#each sizes as size, index (index)}
          {const round = $derived(result?.rounds[index])}
          {const bids = $derived(round?.bids ?? (index === game?.rounds.length ? game.open.bids : []))}
          <tr>
            <th>{index + 1}</th>
            <td class="size">
              {#if isBlindRound(rules, index)}
                <Icon name="moon" />
              {:else}
                {size}
              {/if}
            </td>
            {#each range(seats) as seat (seat)}
              {#if round ? round.tricks[seat] === null : game?.away[seat]}
                <td colspan="3" class="first">–</td>
              {:else}
                <td class="first"><Tally bid={bids[seat] ?? (round && "?")} /></td>
                <td><Tally tricks={round?.tricks[seat] ?? undefined} /></td>
                <td class="points">{round && written(rules, round.points[seat], round.grasshoppers[seat])}</td>
              {/if}
            {/each}
          </tr>
        {/each}
      </tbody>
      <tfoot>
        {#if cost}
          <tr>
            <th colspan="2">{t("pad-column-points")}</th>
            {#each range(seats) as seat (seat)}
              <td colspan="3" class="first">{sums && signed(sums[seat].points)}</td>
            {/each}
          </tr>
          <tr>
            <th colspan="2"><HopperMark />×{cost}</th>
            {#each range(seats) as seat (seat)}
              <td colspan="3" class="first">{sums && signed(sums[seat].total - sums[seat].points)}</td>
            {/each}
          </tr>
        {/if}
        <tr class="totals">
          <th colspan="2">{t("pad-column-total")}</th>
          {#each range(seats) as seat (seat)}
            <td colspan="3" class="first">
              {#if sums?.[seat].place === 1}
                <Icon name="crown" />
              {/if}
              {sums && signed(sums[seat].total)}
            </td>
          {/each}
        </tr>
      </tfoot>
    </table>
    <p>{t("pad-paper-scoring", outcomesInWords(rules))} {cost ? t("pad-paper-grasshopper", { cost }) : ""}</p>
    {#if rules.bids === "uneven"}
      <p>{bidsInWords(rules)}</p>
    {/if}
    {#if endsBlind(rules)}
      <p><Icon name="moon" /> {t("pad-blind")} {t("pad-blind-how")}</p>
    {/if}
  </div>
</div>

<style>
  @page {
    margin: 11mm;
  }
  .frame {
    max-width: 186mm;
    margin: 0 auto;
    container-type: inline-size;
    break-inside: avoid;
  }
  /* One em is 4 mm on paper, and a preview shrinks with its frame. */
  .paper-sheet {
    --bubble: #ffe9a6;
    --on-bubble: #1c1a14;
    --edge: #9a9684;
    background: #fff;
    color: #1c1a14;
    font-size: calc(100cqw / 46.5);
    line-height: 1.15;
    print-color-adjust: exact;
  }
  .top {
    display: flex;
    gap: 0.6em;
    align-items: end;
    height: 4em;
    margin-bottom: 0.7em;
  }
  .hopper {
    width: 4.4em;
  }
  .title {
    flex: 1;
    font: 700 2.2em / 1 var(--font-display);
  }
  .day {
    min-width: 11em;
    border-bottom: 1px solid;
    font-weight: 700;
    text-align: center;
  }
  table {
    width: calc(100% - 2px);
    margin: 0 auto 0.6em;
    border: 0.14em solid;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .narrow {
    width: 1.9em;
  }
  th,
  td {
    padding: 0;
    border: 1px solid #9a9684;
  }
  .first {
    border-left: 0.14em solid #1c1a14;
  }
  .upright span {
    font-size: 0.75em;
    rotate: 180deg;
    writing-mode: vertical-rl;
  }
  .name {
    height: 2.8em;
  }
  bdi {
    display: block;
    max-height: 2.5em;
    padding: 0.2em 0.15em 0;
    overflow: hidden;
    font-weight: 800;
  }
  .crowded bdi {
    max-height: 4.8em;
    font-size: 0.8em;
  }
  .columns th {
    height: 1.9em;
    font-size: 0.72em;
    white-space: nowrap;
  }
  .crowded .columns span {
    padding: 0.35em 0;
    display: inline-block;
    rotate: 180deg;
    vertical-align: middle;
    writing-mode: vertical-rl;
  }
  td {
    font-size: min(1em, 7.5em / var(--seats));
    white-space: nowrap;
  }
  tbody,
  tfoot {
    border-top: 0.14em solid;
  }
  tbody {
    --room: 42em;
  }
  tbody tr {
    height: min(var(--room) / var(--rounds), 3.4em);
  }
  /* A long game's lines are lower than the usual type. */
  tbody :is(td, th:not(.start)) {
    font-size: min(1em, 7.5em / var(--seats), var(--room) / var(--rounds) / 1.45);
  }
  .points,
  .size {
    background: #f1f3e6;
    font-weight: 800;
  }
  tfoot tr {
    height: 2.2em;
  }
  .start,
  tfoot th {
    font-size: 0.8em;
  }
  .totals td {
    font-size: 1.25em;
    font-weight: 900;
  }
  p {
    margin-top: 0.25em;
    font-size: 0.75em;
  }
  /* On its side, a page has 188 mm of height: the lines move closer, and the columns spread. */
  @media print and (orientation: landscape) {
    .frame {
      max-width: 257mm;
    }
    .paper-sheet {
      font-size: 3.8mm;
    }
    .top {
      height: 2.6em;
      margin-bottom: 0.4em;
    }
    .hopper {
      width: 2.9em;
    }
    .title {
      font-size: 1.7em;
    }
    .crowded bdi {
      max-height: 3.7em;
      font-size: 0.8em;
    }
    .crowded .columns span {
      padding: 0;
      rotate: none;
      writing-mode: horizontal-tb;
    }
    tbody {
      --room: 30em;
    }
    tfoot tr {
      height: 1.9em;
    }
  }
</style>
