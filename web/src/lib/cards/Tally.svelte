<!-- @component The one way to write a bid and its tricks: the bid in a speech bubble, the tricks on a pile of cards. -->
<script lang="ts">
  /** Whoever shows it also says it in words, for screen readers. */
  const { bid, tricks }: { bid?: number | string; tricks?: number | string } = $props();
</script>

<span class="bid-and-tricks" aria-hidden="true">
  {#if bid !== undefined}
    <span class="said">{bid}</span>
  {/if}
  {#if tricks !== undefined}
    <span class="pile">{tricks}</span>
  {/if}
</span>

<style>
  .bid-and-tricks {
    display: inline-flex;
    gap: 0.14em;
    font-family: var(--font);
    font-weight: 800;
    line-height: 1.2;
    letter-spacing: -0.04em;
    text-align: center;
  }
  .said {
    position: relative;
    min-width: 1.2em;
    padding: 0 0.12em;
    border-radius: 0.6em;
    background: var(--bubble, var(--sun));
    color: var(--on-bubble, var(--on-sun));
  }
  .said::before {
    content: "";
    position: absolute;
    bottom: -0.16em;
    left: -0.1em;
    width: 0.6em;
    height: 0.55em;
    background: inherit;
    clip-path: polygon(28% 0, 100% 68%, 0 100%);
  }
  .pile {
    min-width: 0.9em;
    margin-right: 0.16em;
    padding: 0 0.08em;
    border-radius: 0.14em;
    box-shadow:
      inset 0 0 0 1px var(--edge),
      0.16em 0.1em 0 var(--edge);
  }
</style>
