<!-- @component What went wrong, if anything did, and a way to try again. -->
<script lang="ts">
  import { t } from "../platform/i18n.svelte";

  const { problem, onretry }: { problem: string; onretry?: () => void } = $props();
</script>

{#if problem}
  <div class="problem row" role="alert">
    <p>{problem}</p>
    {#if onretry}
      <button type="button" class="button small" onclick={onretry}>{t("ui-try-again")}</button>
    {/if}
  </div>
{/if}

<style>
  p {
    flex: 1 1 12rem;
    min-width: 0;
  }
</style>
