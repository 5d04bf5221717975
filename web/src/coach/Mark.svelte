<!-- @component A verdict as a small badge. Its name stands beside it, or in its parent's label. -->
<script lang="ts">
  import type { Decision } from "./types";
  import { MARKS } from "./words";

  const { verdict }: { verdict: Decision["verdict"] } = $props();
</script>

<span class={["mark", verdict]} aria-hidden="true">{MARKS[verdict]}</span>

<style>
  .mark {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--bad);
    color: var(--paper);
    font-weight: 900;
    line-height: 1;
  }
  .best,
  .fine {
    background: var(--accent);
    color: var(--on-accent);
  }
  .slip {
    background: var(--sun);
    color: var(--on-sun);
  }
</style>
