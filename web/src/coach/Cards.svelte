<!-- @component A row of small cards. -->
<script lang="ts">
  import Card from "../lib/cards/Card.svelte";
  import { settings } from "../lib/platform/settings.svelte";

  const { cards, trump }: { cards: (string | null)[]; trump?: string } = $props();
</script>

<div class={["cards wrapping", { large: settings.largeCards }]}>
  {#each cards as card (card)}
    <span><Card {card} trump={card?.[0] === trump} bold /></span>
  {/each}
</div>

<style>
  .cards {
    gap: 0.2rem;
  }
  span {
    width: clamp(2.1rem, 5vw, 2.6rem);
  }
  .large span {
    width: 3.2rem;
  }
</style>
