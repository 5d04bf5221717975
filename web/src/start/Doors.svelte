<!-- @component One way to play, or to learn: its heading, and its buttons in a row. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<section>
  <h2>{title}</h2>
  <div class="wrapping">{@render children()}</div>
</section>

<style>
  h2 {
    margin-bottom: 0.25rem;
    font-size: 1.1rem;
  }
  div {
    gap: 0.55rem 0.5rem;
  }
  div > :global(.button) {
    flex: 1 1 40%;
    min-height: 2.75rem;
    padding: 0.2rem 0.4rem;
    font-size: clamp(0.875rem, 4vw, 1rem);
  }
</style>
