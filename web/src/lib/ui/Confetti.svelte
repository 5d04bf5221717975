<!-- @component One burst of petals from the middle of the nearest positioned parent. `reach` is in em. -->
<script lang="ts">
  import { isStill } from "../platform/settings.svelte";

  const { count = 14, reach = 3 }: { count?: number; reach?: number } = $props();
  const PETALS = ["#e5533c", "#ffd04d", "#5b8fe0", "#8cc84b", "#f7a8c4"];
</script>

{#if !isStill()}
  <span class="burst" aria-hidden="true">
    {#each { length: count } as _, index (index)}
      {const distance = $derived(reach * (0.45 + ((index * 7) % 10) / 18))}
      <i
        style:background={PETALS[index % PETALS.length]}
        style:--x="{Math.cos(index * 2.4) * distance}em"
        style:--y="{Math.sin(index * 2.4) * distance * 0.8}em"
        style:animation-duration="{1 + reach / 10 + (index % 4) / 8}s"
      ></i>
    {/each}
  </span>
{/if}

<style>
  .burst {
    position: absolute;
    z-index: 2;
    top: 50%;
    left: 50%;
    pointer-events: none;
  }
  i {
    position: absolute;
    width: 0.6em;
    height: 0.6em;
    border-radius: 0 70%;
    opacity: 0;
    animation: burst 1s cubic-bezier(0.1, 0.7, 0.4, 1) 0.25s;
  }
  @keyframes burst {
    0% {
      opacity: 1;
    }
    60% {
      opacity: 1;
      translate: var(--x) var(--y);
    }
    100% {
      translate: var(--x) calc(var(--y) + 1.5em);
      rotate: 400deg;
    }
  }
</style>
