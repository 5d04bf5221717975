<!-- @component A card in a trick. It can turn over, and the best one wears a star. -->
<script lang="ts">
  import Card from "../lib/cards/Card.svelte";
  import { type Colour, colourOf } from "../lib/cards/cards";

  interface Props {
    card: string | null;
    trump: Colour;
    best: boolean;
    bold?: boolean;
    turns?: boolean;
  }
  const { card, trump, best, bold = false, turns = false }: Props = $props();
</script>

{#key card}
  <div class={["face", { best, turning: turns && card }]}>
    <Card {card} {bold} trump={card !== null && colourOf(card) === trump} silent />
    {#if best}
      <svg class="star" viewBox="-12 -12 24 24" aria-hidden="true">
        <path d="M0-10.5l3.2 6.4 7 1-5 5 1.1 7L0 5.6l-6.3 3.3 1.2-7-5.1-5 7-1z" />
      </svg>
    {/if}
  </div>
{/key}

<style>
  .face {
    position: relative;
    border-radius: 10% / 7.15%;
    transition: box-shadow 0.25s;
  }
  .best {
    box-shadow:
      0 0 0 0.17em #ffe27a,
      0 0 1.1em 0.35em rgb(255 232 140 / 85%);
  }
  .star {
    position: absolute;
    top: -7%;
    right: -9%;
    width: 36%;
    fill: #ffd04d;
    stroke: #7a4f06;
    stroke-width: 1.5;
    stroke-linejoin: round;
    rotate: 12deg;
    animation: pop-in 0.4s var(--spring);
  }
  .turning {
    animation: turn 0.6s ease-out;
  }
  @keyframes turn {
    0% {
      transform: perspective(30em) rotateY(90deg) scale(1.3);
    }
    60% {
      transform: perspective(30em) scale(1.3);
    }
  }
</style>
