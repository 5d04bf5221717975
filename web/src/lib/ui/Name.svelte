<!-- @component A name for a narrow place. It is shortened where it is like the others, so that it stays unlike them. -->
<script lang="ts">
  import { splitName } from "./names";

  /** With `wrap`, it takes a second line before it is shortened. */
  const { name, among, wrap = false }: { name: string; among: string[]; wrap?: boolean } = $props();
  const [shared, own] = $derived(splitName(name, among));
</script>

{#if shared}
  <span class={["parts", { wrap }]}><span class="shared">{shared}</span><span>{own}</span></span>
{:else}
  {name}
{/if}

<style>
  .parts {
    display: inline-flex;
    max-width: 100%;
    vertical-align: top;
  }
  .wrap {
    flex-wrap: wrap;
    justify-content: center;
  }
  .parts > span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  .shared {
    flex-shrink: 100000;
    min-width: 1.5em;
  }
</style>
