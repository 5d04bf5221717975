<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Speech from "../table/Speech.svelte";
  import type { Hints } from "./hints.svelte";

  const { hints }: { hints: Hints } = $props();
</script>

{#if hints.open}
  <Speech mood={hints.words ? "happy" : "think"}>
    {#if hints.words}
      <p><strong>{hints.words.advice}</strong> {hints.words.reason}</p>
      {#if 0 in hints.bidNotes}
        <small>{t("hint-chances-shown")}</small>
      {/if}
    {:else}
      <p>{t("hint-thinking")}</p>
    {/if}
  </Speech>
{/if}
