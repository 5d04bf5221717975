<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Speech from "../table/Speech.svelte";
  import type { Hints } from "./hints.svelte";

  const { hints }: { hints: Hints } = $props();
  const USUAL_MS = 8000;
</script>

{#if hints.open}
  <Speech mood={hints.words ? "happy" : "think"}>
    {#if hints.words}
      <p><strong>{hints.words.advice}</strong> {hints.words.reason}</p>
      {#if 0 in hints.bidNotes}
        <small>{t(hints.isBold ? "hint-chances-bold" : "hint-chances-shown")}</small>
      {/if}
    {:else}
      <p>{t("hint-thinking")}</p>
      {#await new Promise((done) => setTimeout(done, USUAL_MS)) then}
        <small>{t("hint-preparing")}</small>
      {/await}
    {/if}
  </Speech>
{/if}
