<!-- @component The four levels as stepping stones, with the grasshopper on the player's. Those that may be it are lit. -->
<script lang="ts">
  import { points } from "../coach/words";
  import Grasshopper from "../lib/ui/Grasshopper.svelte";
  import { LEVELS, levelName } from "../together/seats";
  import type { Standing } from "./words";

  const { standing }: { standing: Standing } = $props();
  /** A newcomer's is −1: on the bank, before the first stone. */
  const stoneOf = (rung: Standing["like"]) => (LEVELS as readonly string[]).indexOf(rung);
  const at = $derived(Math.max(stoneOf(standing.like) + (standing.nearly ? 0.33 : 0), -0.35));
</script>

<div class="stones">
  <div class="hopper" style:left="{(at + 0.5) * 25}%" style:--rise="{0.45 * Math.round(at)}em" aria-hidden="true">
    <Grasshopper mood="happy" />
  </div>
  <dl>
    {#each LEVELS as level, index (level)}
      <div class={{ lit: stoneOf(standing.at_least) <= index && index <= stoneOf(standing.at_most) }}>
        <dt>{levelName(level)}</dt>
        <dd class="centred" style:height="{1.7 + 0.45 * index}em">{points(standing.levels[level] ?? 0, 0)}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .stones {
    position: relative;
    padding-top: 2.4em;
  }
  .hopper {
    position: absolute;
    bottom: calc(1.3rem + 1.7em + var(--rise));
    width: 2.6em;
    translate: -50%;
    transition:
      left 0.6s var(--spring),
      bottom 0.6s var(--spring);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    color: var(--ink-soft);
  }
  dt {
    height: 1.4rem;
    border-top: 0.2rem solid var(--grass);
    font-size: clamp(0.66rem, 3.2vw, 0.9rem);
    font-weight: 800;
  }
  dd {
    margin: 0 0.2em;
    border-radius: 1.1em 1.1em 0.15em 0.15em;
    background: var(--paper-sunk);
    font-weight: 800;
  }
  .lit dt {
    color: var(--ink);
  }
  .lit dd {
    background: var(--sun);
    color: var(--on-sun);
  }
</style>
