<script lang="ts">
  import Card from "../lib/cards/Card.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import Grasshopper from "../lib/ui/Grasshopper.svelte";

  /** On a low screen, the picture gives way to what follows. */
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
    margin-bottom: 0.9rem;
    font-size: clamp(0.7rem, min(3.6vw, 2.1vh), 1.35rem);
    text-align: center;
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
  @media (max-height: 30rem) {
    .compact .scene {
      display: none;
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
