<!-- @component A code as letter tiles, in two groups that are easy to read out. -->
<script lang="ts">
  const { code }: { code: string } = $props();
</script>

<span class="code" role="img" aria-label={[...code].join(" ")} translate="no">
  {#each code as letter, index (index)}
    <b class={["sunlit", { half: index + 1 === code.length / 2 }]}>{letter}</b>
  {/each}
</span>

<style>
  .code {
    display: inline-flex;
    gap: 0.12em;
  }
  b {
    width: 1.15em;
    padding: 0.22em 0 0.08em;
    border-radius: 0.22em;
    font: 700 1em / 1.1 var(--font-display);
    text-align: center;
    box-shadow: 0 0.08em 0 var(--sun-edge);
  }
  .half {
    margin-right: 0.25em;
  }
</style>
