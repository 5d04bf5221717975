<script lang="ts">
  import Card from "../lib/cards/Card.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import Grasshopper from "../lib/ui/Grasshopper.svelte";

  /** For somebody who has been here before, the picture gives way on a phone. */
  const { compact }: { compact: boolean } = $props();
  const CARDS = ["B3", "G9", "Y14", "R20"];
</script>

<div class={["hero", { compact }]}>
  <div class="scene" aria-hidden="true">
    {#each CARDS as card, index (card)}
      <div class="leaf" style:rotate="{index * 16 - 22}deg"><Card {card} /></div>
    {/each}
    <div class="mascot"><Grasshopper /></div>
  </div>
  <h1>{t("ui-app-name")}</h1>
  <p>{t("start-tagline")}</p>
</div>

<style>
  .hero {
    display: grid;
    justify-items: center;
    margin: -0.6rem 0 0.7rem;
    font-size: clamp(0.55rem, min(2.7vw, 1.6vh), 1.35rem);
    text-align: center;
    pointer-events: none;
  }
  .scene {
    position: relative;
    width: 20em;
    height: 10em;
  }
  .leaf {
    position: absolute;
    bottom: 1.5em;
    left: 11.6em;
    width: 5.5em;
    transform-origin: 40% 125%;
    animation: spread 0.8s var(--spring);
  }
  .mascot {
    position: absolute;
    bottom: 0;
    left: -0.6em;
    width: 10.5em;
    animation: hop-in 0.9s ease-out;
  }
  h1 {
    color: var(--good);
    font-size: 3.9em;
    font-weight: 800;
    letter-spacing: -0.02em;
    text-shadow: 0 0.04em 0 var(--paper);
  }
  p {
    max-width: 26em;
    font-size: max(1.1em, 0.95rem);
    font-weight: 700;
    text-wrap: balance;
  }
  @media (max-width: 44rem), (max-height: 44rem) {
    .compact {
      /* Between the buttons at the top. */
      margin-top: -2.4rem;
    }
    .compact :is(.scene, p) {
      display: none;
    }
    .compact h1 {
      font-size: clamp(1.4rem, 7.5vw, 2rem);
      line-height: 2.3rem;
    }
  }
  @keyframes spread {
    from {
      rotate: 0deg;
    }
  }
  @keyframes hop-in {
    0% {
      opacity: 0;
      translate: -9em 0;
    }
    30% {
      opacity: 1;
      translate: -6em -3em;
      rotate: -10deg;
    }
    55% {
      translate: -3em 0;
      rotate: 3deg;
    }
    78% {
      translate: -1.5em -1.5em;
      rotate: -6deg;
    }
  }
</style>
