<!-- @component What is printed on the mat: a meadow with a clearing, which the blind round turns to night. -->
<script lang="ts">
  const { night }: { night: boolean } = $props();
  const turns = (count: number) => Array.from({ length: count }, (_, index) => `rotate(${(index * 360) / count})`);
  const DAISIES = [
    [20, 24, 1.15],
    [58, 14, 0.7],
    [15, 66, 0.75],
  ];
  const TUFTS = [
    [24, 30],
    [70, 22],
    [14, 58],
    [86, 63],
    [33, 84],
    [63, 88],
    [44, 12],
    [79, 40],
    [21, 76],
    [55, 70],
    [38, 48],
  ];
  const FIREFLIES = [
    [12, 30],
    [24, 72],
    [33, 22],
    [45, 86],
    [66, 28],
    [74, 78],
    [88, 40],
    [82, 16],
    [58, 56],
    [8, 82],
  ];
</script>

<div class={["picture", { night }]} aria-hidden="true">
  {#each TUFTS as [x, y] (x)}
    <svg class="tuft" viewBox="0 0 20 14" style:left="{x}%" style:top="{y}%" aria-hidden="true">
      <path d="M7 13Q6 7 2 4M10 13q0-7 1-12M13 13q1-5 5-7" />
    </svg>
  {/each}
  {#each ["top-left", "top-right", "bottom-left", "bottom-right"] as corner (corner)}
    <svg class="corner {corner}" viewBox="0 0 120 120" aria-hidden="true">
      <path class="leaves" d="M0 0q70-10 116 18Q60 34 0 0zM0 0q-8 70 20 112Q34 60 0 0zM0 0q60 14 80 66Q24 54 0 0z" />
      <path class="shoots" d="M0 0q56 8 88 38Q36 40 0 0zM0 0q6 58 44 84Q42 36 0 0z" />
      {#each DAISIES as [x, y, size], index (x)}
        <g class="flower-{index}" transform="translate({x + 6} {y + 6}) scale({size})">
          {#each turns(index === 1 ? 5 : 9) as transform (transform)}
            <ellipse cy="-8" rx={index === 1 ? 6 : 2.8} ry="6.5" {transform} />
          {/each}
          <circle r="4" />
        </g>
      {/each}
    </svg>
  {/each}
  {#if night}
    {#each FIREFLIES as [x, y], index (x)}
      <i style:left="{x}%" style:top="{y}%" style:animation-delay="{index * 0.2}s"></i>
    {/each}
  {/if}
</div>

<style>
  .picture {
    --lit: #a5d06b;
    --lawn: #6cad4d;
    --shade: #468f3e;
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: 0.28em solid #f7ebc6;
    border-radius: clamp(1.2em, 6vmin, 2.6em);
    background: radial-gradient(closest-side, var(--lit), var(--lawn) 95%, var(--shade) 170%);
    box-shadow:
      0 0.2em 0 #b79a5c,
      0 0.5em 1em rgb(50 22 0 / 40%),
      inset 0 0 2em rgb(20 70 20 / 35%);
  }
  .picture::after {
    content: "";
    position: absolute;
    inset: 0.35em;
    border: 0.11em dashed rgb(255 250 220 / 45%);
    border-radius: calc(clamp(1.2em, 6vmin, 2.6em) - 0.6em);
  }
  :global([data-theme="dark"]) .picture {
    --lit: #35694a;
    --lawn: #22503c;
    --shade: #163a2f;
  }
  :global([data-theme]) .picture.night {
    --lit: #46558f;
    --lawn: #262f63;
    --shade: #161b40;
  }
  :global([data-theme="dark"]) .picture,
  .night {
    border-color: #a89f7d;
    box-shadow:
      0 0.2em 0 #5c5338,
      0 0.5em 1em rgb(0 0 0 / 50%);
  }
  svg,
  i {
    position: absolute;
  }
  .tuft {
    width: 1.2em;
    fill: none;
    stroke: var(--shade);
    stroke-width: 2;
    stroke-linecap: round;
    opacity: 0.5;
  }
  .corner {
    width: min(26%, 24vh, 10em);
  }
  .top-left {
    top: 0;
    left: 0;
  }
  .top-right {
    top: 0;
    right: 0;
    rotate: 90deg;
  }
  .bottom-right {
    right: 0;
    bottom: 0;
    rotate: 180deg;
  }
  .bottom-left {
    bottom: 0;
    left: 0;
    rotate: 270deg;
  }
  .leaves {
    fill: var(--shade);
  }
  .shoots {
    fill: var(--lit);
    opacity: 0.7;
  }
  g {
    fill: #fffdf2;
    opacity: calc(0.95 - 0.45 * var(--night));
  }
  .night g {
    opacity: 0.4;
  }
  circle {
    fill: #f6c23c;
  }
  .flower-1 {
    fill: #ec6a4e;
  }
  .flower-2 {
    fill: #b9d4ff;
  }
  i {
    width: 0.3em;
    height: 0.3em;
    border-radius: 50%;
    background: #fff3a6;
    box-shadow: 0 0 0.7em 0.25em rgb(255 235 130 / 60%);
    animation: glimmer 2.4s ease-in-out 2 backwards;
  }
  @keyframes glimmer {
    50% {
      opacity: 0.15;
      translate: 0.6em -0.8em;
    }
  }
</style>
