<!-- @component Lines that differ in dashes as well as colour. The chart library arrives only when one is shown. -->
<script lang="ts">
  import { signed } from "../platform/i18n.svelte";
  import { isDark } from "../platform/settings.svelte";
  import { avatarOf } from "../ui/avatars";

  interface Props {
    /** What the chart shows, for screen readers. */
    label: string;
    /** Whole numbers, rising. */
    x: number[];
    series: { name: string; values: (number | null)[] }[];
    formatX?: (value: number) => string;
    height?: number;
  }
  const { label, x, series, formatX = String, height = 220 }: Props = $props();
  const DASHES = [[], [9, 5], [2, 5], [14, 5, 2, 5], [5, 5], [18, 6], [2, 5, 2, 10]];
  const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10].flatMap((ten) => [ten, 2 * ten, 5 * ten]);
  const library = import("./plotting").then((module) => module.uPlot);
  let width = $state(0);
  let pointed = $state<number | null>(null);

  const lines = $derived(
    series.map((each, index) => ({
      ...each,
      stroke: avatarOf(index).line[+isDark()],
      dash: DASHES[index % DASHES.length],
    })),
  );

  function draw(element: HTMLElement) {
    const [text, grid] = isDark() ? ["#c3c8b2", "#3d524c"] : ["#655838", "#e5d8b6"];
    const axis = {
      stroke: text,
      font: "700 12px Nunito",
      grid: { stroke: grid, width: 1 },
      ticks: { show: false },
      incrs: WHOLE_STEPS,
    };
    const data: [number[], ...(number | null)[][]] = [[...x], ...lines.map((line) => [...line.values])];
    const drawn = lines.map(({ stroke, dash, values }) => ({
      stroke,
      dash: dash.map((length) => length * devicePixelRatio),
      width: 2.5,
      cap: "round" as const,
      spanGaps: true,
      points: { show: values.filter((each) => each !== null).length === 1 },
    }));
    const size = { width, height };
    const plot = library.then(
      (Plot) =>
        new Plot(
          {
            ...size,
            legend: { show: false },
            cursor: { y: false, drag: { x: false, y: false } },
            scales: { x: { time: false } },
            series: [{}, ...drawn],
            axes: [
              { ...axis, size: 28, values: (_, ticks) => ticks.map(formatX) },
              { ...axis, size: 42, values: (_, ticks) => ticks.map(signed) },
            ],
            hooks: { setCursor: [({ cursor }) => (pointed = cursor.idx ?? null)] },
          },
          data,
          element,
        ),
      // Without a connection the legend still gives the last values.
      () => null,
    );
    return () => void plot.then((each) => each?.destroy());
  }
</script>

<figure bind:clientWidth={width}>
  <div class="plot" role="img" aria-label={label} style:height="{height}px" {@attach width > 0 && draw}></div>
  <figcaption class="wrapping">
    {#each lines as { name, stroke, dash, values }, index (index)}
      {const value = $derived(pointed === null ? values.findLast((each) => each !== null) : values[pointed])}
      <span>
        <svg viewBox="0 0 36 6" aria-hidden="true"><path d="M2 3h32" {stroke} stroke-dasharray={dash.join(" ")} /></svg>
        <bdi>{name}</bdi>
        <b>{typeof value === "number" ? signed(Math.round(value * 10) / 10) : ""}</b>
      </span>
    {/each}
  </figcaption>
</figure>

<style>
  .plot {
    overflow: hidden;
    contain: inline-size;
  }
  figcaption {
    gap: 0.1em 1em;
    justify-content: center;
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  svg {
    width: 2.2em;
    stroke-width: 3;
    stroke-linecap: round;
    vertical-align: middle;
  }
</style>
