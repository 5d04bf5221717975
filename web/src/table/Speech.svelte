<!-- @component The grasshopper says something. Made for the Table's `guide`. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Grasshopper, { type Mood } from "../lib/ui/Grasshopper.svelte";

  const { mood, children, actions }: { mood?: Mood; children: Snippet; actions?: Snippet } = $props();
</script>

<div class="speech abreast">
  <div class="speaker"><Grasshopper {mood} /></div>
  <div class="words">{@render children()}</div>
  {#if actions}
    <div class="actions">{@render actions()}</div>
  {/if}
</div>

<style>
  .speech {
    gap: 0.5em;
    padding: 0.45em 0.6em;
    border: 0.15em solid var(--sun);
    border-radius: 1em;
    background: var(--paper);
    font-weight: 700;
    line-height: 1.25;
    box-shadow: 0 0.15em 0.4em rgb(50 22 0 / 35%);
  }
  .speaker {
    flex: none;
    width: clamp(2.6em, 11vw, 4.5em);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .actions {
    display: grid;
    gap: 0.4em;
  }
  @media (min-aspect-ratio: 6 / 5) {
    :global(.table:not(.watching)) .speech {
      flex-direction: column;
      align-items: stretch;
      padding: 0.7em;
    }
    .speaker {
      align-self: center;
      width: min(7em, 16vh);
    }
  }
</style>
