<!-- @component The backdrop: a summer day, or in the dark theme a summer night. -->
<script lang="ts">
  const scatter = (index: number, salt: number) => Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
  const count = (length: number) => Array.from({ length }, (_, index) => index);

  const blades = (salt: number, tallest: number) =>
    count(150)
      .map((index) => {
        const height = tallest * (0.4 + 0.6 * scatter(index, salt));
        const lean = (scatter(index, salt + 1) - 0.5) * 60;
        return `M${index * 16 + scatter(index, salt + 2) * 12} 402q0 ${-height * 0.6} ${lean} ${-height}q${12 - lean} ${height * 0.4} ${14 - lean} ${height}z`;
      })
      .join("");

  const flowers = count(30).map((index) => ({
    x: index * 80 + scatter(index, 7) * 60,
    y: 290 + scatter(index, 8) * 70,
    size: 0.7 + scatter(index, 9) * 0.6,
    kind: ["daisy", "poppy", "daisy", "cornflower", "buttercup"][index % 5],
  }));
</script>

<div class="meadow no-print" aria-hidden="true">
  <svg class="sky" viewBox="0 0 1600 500" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
    <g class="stars">
      {#each count(60) as star (star)}
        <circle cx={scatter(star, 1) * 1600} cy={scatter(star, 2) * 500} r={0.7 + scatter(star, 3) * 1.3} />
      {/each}
    </g>
    <circle class="halo" cx="1400" cy="130" r="110" />
    <circle class="halo" cx="1400" cy="130" r="80" />
    <circle class="sun" cx="1400" cy="130" r="54" />
    <path
      class="cloud"
      d="M110 190a28 28 0 018-55 44 44 0 0184-16 34 34 0 0152 22 25 25 0 010 49zM1240 230a22 22 0 016-43 36 36 0 0168-12 28 28 0 0142 17 19 19 0 010 38zM400 350a16 16 0 015-31 26 26 0 0149-9 21 21 0 0131 12 14 14 0 010 28z"
    />
  </svg>
  <svg class="land" viewBox="0 0 2400 400" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <path class="far" d="M0 90C250 10 480 30 720 90s420 0 660-50 520 70 720 50 200-30 300-40v350H0z" />
    <path class="mid" d="M0 150c300 70 500-20 800-20s500 90 800 50 500-90 800-20v240H0z" />
    <path class="near" d="M0 270c300-70 600-20 900 0s600-70 900-40 400 50 600 20v150H0z" />
    <path class="blades-back" d={blades(1, 110)} />
    {#each flowers as { x, y, size, kind } (x)}
      <path class="stem" d="M{x} {y}q8 50 0 120" />
      <g class={kind} transform="translate({x} {y}) scale({size})">
        {#each count(kind === "daisy" ? 8 : 5) as petal (petal)}
          <ellipse
            cy="-9"
            rx={kind === "daisy" ? 3.6 : 6.5}
            ry="7.5"
            transform="rotate({petal * (kind === "daisy" ? 45 : 72)})"
          />
        {/each}
        <circle r="4.5" />
      </g>
    {/each}
    <path class="blades-front" d={blades(4, 62)} />
  </svg>
</div>

<style>
  .meadow {
    position: fixed;
    z-index: -1;
    inset: 0;
    background: linear-gradient(var(--sky), var(--horizon) 70%);
  }
  svg {
    position: absolute;
    width: 100%;
  }
  .sky {
    height: 55%;
  }
  .land {
    bottom: 0;
    height: max(42%, 17vw);
  }
  .stars {
    fill: #fff6d0;
    opacity: var(--night);
  }
  .sun,
  .halo {
    fill: var(--orb);
  }
  .halo {
    opacity: 0.16;
  }
  .cloud {
    fill: #fff;
    opacity: calc(0.85 - 0.78 * var(--night));
  }
  .far {
    fill: var(--hill-far);
  }
  .mid {
    fill: var(--hill-mid);
  }
  .near {
    fill: var(--hill-near);
  }
  .blades-back {
    fill: var(--grass);
  }
  .blades-front {
    fill: var(--grass-deep);
  }
  .stem {
    fill: none;
    stroke: var(--grass-deep);
    stroke-width: 3;
  }
  .land g {
    fill: #fffdf4;
    opacity: calc(1 - 0.5 * var(--night));
  }
  .land circle {
    fill: #f2b632;
  }
  .land .poppy {
    fill: #e5533c;
  }
  .poppy circle {
    fill: #4a2a20;
  }
  .land .cornflower {
    fill: #5b8fe0;
  }
  .land .buttercup {
    fill: #ffdc5e;
  }
</style>
