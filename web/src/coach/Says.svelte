<!-- @component The grasshopper, with a speech bubble. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Grasshopper, { type Mood } from "../lib/ui/Grasshopper.svelte";

  const { mood, children }: { mood?: Mood; children: Snippet } = $props();
</script>

<div class="says abreast">
  <div class="coach"><Grasshopper {mood} /></div>
  <div class="bubble column">{@render children()}</div>
</div>

<style>
  .says {
    gap: 0.6rem;
  }
  .coach {
    flex: none;
    width: clamp(2.6rem, 12vw, 4.2rem);
  }
  .bubble {
    position: relative;
    flex: 1;
    gap: 0.35rem;
    min-width: 0;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--sun-soft);
    color: var(--ink);
    font-weight: 700;
    line-height: 1.25;
  }
  .bubble::before {
    position: absolute;
    top: calc(50% - 0.45rem);
    right: 100%;
    border: 0.45rem solid transparent;
    border-right-color: var(--sun-soft);
    content: "";
  }
</style>
