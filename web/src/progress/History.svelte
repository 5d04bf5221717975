<!-- @component Points given away, game by game, between the levels' lines. Up is better. -->
<script lang="ts">
  import { points } from "../coach/words";
  import { language, t } from "../lib/platform/i18n.svelte";
  import { LEVELS, levelName } from "../together/seats";
  import type { Assessment } from "./words";

  /** `times` has one for each game of the history. */
  const { assessment, times }: { assessment: Assessment; times: string[] } = $props();
  const [TOP, BOTTOM, LEFT, LABELS, LINE_HEIGHT] = [12, 28, 8, 112, 15];
  let width = $state(0);
  const height = $derived(Math.max(220, Math.min(width / 2, 300)));
  const right = $derived(width - LABELS);
  const { history, overall, trend } = $derived(assessment);
  const levels = $derived(LEVELS.map((level) => ({ level, loss: overall.levels[level] ?? 0 })));
  // One dreadful game lies on the edge, and does not squash the rest.
  const deepest = $derived(
    1.15 * Math.max(1, ...levels.map(({ loss }) => loss), ...history.map((each) => each.average + each.margin)),
  );

  const x = (index: number) => LEFT + (index * (right - 2 * LEFT)) / (history.length - 1);
  const y = (loss: number) => TOP + Math.max(0, Math.min(loss / deepest, 1)) * (height - TOP - BOTTOM);
  const along = (side: number) => history.map((each, index) => `${x(index)},${y(each.average + side * each.margin)}`);
  const dayOf = (time = "") => new Date(time).toLocaleDateString(language(), { day: "numeric", month: "short" });

  /** Where two lines are close, the lower one's label moves down. */
  const labels = $derived.by(() => {
    let last = -Infinity;
    return [...levels]
      .sort((one, other) => one.loss - other.loss)
      .map((each) => {
        last = Math.max(y(each.loss), last + LINE_HEIGHT);
        return { ...each, top: last };
      });
  });
  const summary = $derived(
    t("progress-chart", { first: points(history[0].average, 0), last: points(history[history.length - 1].average, 0) }),
  );
</script>

<section class="panel stack history">
  <h2>{t(`progress-trend-${trend ?? "early"}`)}</h2>
  <div class="plot" bind:clientWidth={width} style:height="{height}px">
    {#if width}
      <svg {width} {height} role="img" aria-label={summary}>
        <polygon points={[...along(1), ...along(-1).reverse()].join(" ")} />
        {#each labels as { level, loss, top } (level)}
          <path d="M0 {y(loss)}H{right - 6}L{right + 2} {top}" />
          <text x={right + 5} y={top + 4}>{levelName(level)} {points(loss, 0)}</text>
        {/each}
        {#each history as game, index (index)}
          <circle cx={x(index)} cy={y(game.points)} r="3.5" />
        {/each}
        <polyline points={along(0).join(" ")} />
        <text x="0" y={height - 5}>{dayOf(times[0])}</text>
        <text x={right} y={height - 5} text-anchor="end">{dayOf(times.at(-1))}</text>
      </svg>
    {/if}
  </div>
  <p class="muted small-print">{t("progress-chart-note")}</p>
</section>

<style>
  .plot {
    contain: inline-size;
  }
  svg {
    display: block;
  }
  polygon {
    fill: var(--grass);
    opacity: 0.3;
  }
  path {
    fill: none;
    stroke: var(--edge);
    stroke-dasharray: 4 4;
  }
  circle {
    fill: var(--sun);
    stroke: var(--sun-edge);
    stroke-width: 1.5;
  }
  polyline {
    fill: none;
    stroke: var(--good);
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    fill: var(--ink-soft);
    font-size: 12px;
    font-weight: 800;
  }
</style>
