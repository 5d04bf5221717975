<!-- @component The cards that the other players held in a position. -->
<script lang="ts">
  import Cards from "./Cards.svelte";
  import type { Position } from "./types";

  const { position, seat }: { position: Position; seat: number } = $props();
</script>

<dl>
  {#each position.places.filter((place) => place.seat !== seat) as place (place.seat)}
    <dt class="clipped">{place.name}</dt>
    <dd><Cards cards={place.hand ?? []} trump={position.trump_card[0]} /></dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(26%) minmax(0, 1fr);
    gap: 0.5rem;
    align-items: center;
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--paper-sunk);
    font-size: 0.85rem;
    font-weight: 800;
  }
</style>
