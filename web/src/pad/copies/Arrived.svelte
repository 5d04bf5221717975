<!-- @component What has become of the games of a backup, a file or a link, and the questions that they raise. -->
<script lang="ts">
  import { countedIn } from "../../history/copies";
  import { type Arrival, bringBack, gameOf } from "../../history/history";
  import { idsOf, questions } from "../../history/questions.svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import { dayOf } from "../days";
  import Questions from "./Questions.svelte";

  const { arrival }: { arrival: Arrival } = $props();
  const { added, updated, older, deleted } = $derived(arrival);
  const ids = $derived(new Set(arrival.ids));
  const asked = $derived(questions().filter((question) => idsOf(question).some((id) => ids.has(id))));
  let shown = $state(3);
</script>

{#if added || !(updated || older || deleted.length || arrival.asked)}
  <p>{t("pad-games-added", { count: added })}</p>
{/if}
{#if updated}
  <p>{t("pad-games-updated", { count: updated })}</p>
{/if}
{#if older}
  <p>{t("pad-games-older", { count: older })}</p>
{/if}
<Questions {asked} />
{#each deleted.slice(0, shown) as arriving, index (index)}
  {const game = $derived(countedIn(arriving))}
  <div class="row">
    <p>
      <b>{[game?.played_at && dayOf(game.played_at), game?.players.join(", ")].filter(Boolean).join(" · ")}</b><br>
      {t(gameOf(arriving.id) ? "pad-brought-back" : "pad-was-deleted")}
    </p>
    {#if !gameOf(arriving.id)}
      <Button label={t("pad-bring-back")} look="small" onclick={() => bringBack(arriving)} />
    {/if}
  </div>
{/each}
{#if deleted.length > shown}
  <Button label={t("pad-show-more")} look="quiet" onclick={() => (shown += 20)} />
{/if}

<style>
  div p {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
</style>
