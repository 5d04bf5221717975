<!-- @component The grasshopper, with a speech bubble. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Grasshopper, { type Mood } from "../lib/ui/Grasshopper.svelte";

  const { mood, children }: { mood?: Mood; children: Snippet } = $props();
</script>

<div class="says">
  <div class="coach"><Grasshopper {mood} /></div>
  <div class="bubble">{@render children()}</div>
</div>

<style>
  .says {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }
  .coach {
    flex: none;
    width: clamp(2.6rem, 12vw, 4.2rem);
  }
  .bubble {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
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
