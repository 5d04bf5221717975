<!-- @component In place of a table that is gone, or has not answered yet. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import Meadow from "../lib/Meadow.svelte";
  import { go } from "../lib/router.svelte";
  import { forgetGame, storedGame } from "../net/seats.svelte";
  import type { Sitting } from "../net/sitting.svelte";
  import { saveRecord } from "./actions";
  import Welcome from "./Welcome.svelte";

  const { sitting }: { sitting: Sitting } = $props();
  const game = $derived(storedGame(sitting.code));

  function forget() {
    forgetGame(sitting.code);
    go("/", { replace: true });
  }
</script>

{#if sitting.gone}
  <Welcome title={t("together-gone-title")} mood="oops">
    <p>{t("together-gone")}</p>
    {#if game?.record}
      {const record = $derived(game.record)}
      <button type="button" class="button" onclick={() => saveRecord(record)}>{t("table-download")}</button>
    {/if}
    {#if game}
      <button type="button" class="button" onclick={forget}>{t("together-forget")}</button>
    {:else}
      <a class="button" href="#/join">{t("together-type-code")}</a>
    {/if}
    <a class="button primary" href="#/">{t("ui-home")}</a>
  </Welcome>
{:else if sitting.trouble}
  <Welcome title={t("ui-load-failed-title")} mood="think">
    <p role="alert">{sitting.trouble}</p>
    <p class="muted">{t("together-offline")}</p>
  </Welcome>
{:else}
  <Meadow />
{/if}
