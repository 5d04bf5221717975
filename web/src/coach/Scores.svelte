<!-- @component Totals side by side, in large figures. A text stands for one that is still to come. -->
<script lang="ts">
  import { signed } from "../lib/platform/i18n.svelte";

  const { scores }: { scores: { name: string; total: number | string }[] } = $props();
</script>

<dl>
  {#each scores as { name, total }, at (at)}
    <div>
      <dt class="clipped"><bdi>{name}</bdi></dt>
      <dd>{typeof total === "number" ? signed(total) : total}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.6rem;
    text-align: center;
  }
  div {
    padding: 0.6rem 0.3rem 0.3rem;
    border-radius: var(--radius);
    background: linear-gradient(var(--hill-far), var(--hill-mid));
    font-weight: 800;
  }
  dd {
    font: 800 2.8rem / 1.1 var(--font-display);
  }
</style>
