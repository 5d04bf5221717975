<!-- @component A guest's page until the host's phone answers. A game that is over needs no host. -->
<script lang="ts">
  import { finishedAt, recordAt } from "../../history/tables";
  import { listOf, t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import { saveRecord } from "../actions";
  import ShareResult from "../links/ShareResult.svelte";
  import PromptPage from "../PromptPage.svelte";
  import Trouble from "./Trouble.svelte";

  const { session }: { session: TableSession } = $props();
  const game = $derived(finishedAt(session.code));
</script>

{#if game}
  {const {
    players,
    table: { winners, seats, code },
  } = $derived(game)}
  <PromptPage title={t("table-game-over")} mood="cheer">
    <h2>{t("ui-winners", { count: winners.length, names: listOf(winners.map((seat) => players[seat])) })}</h2>
    {#await recordAt(code) then record}
      {#if record}
        <a class="button primary" href="#/review/table/{code}/{seats[0] ?? ""}"
          ><Icon name="chart" />{t("start-review")}</a
        >
        <Button icon="download" label={t("table-download")} onclick={() => saveRecord(record)} />
      {/if}
    {/await}
    <ShareResult {code} />
  </PromptPage>
{:else}
  <PromptPage title={t("together-door-title")} mood="think">
    {#if !session.offlineMessage}
      <p role="status">{t("relay-knocking")}</p>
    {/if}
    <Trouble {session} />
    <p class="muted">{t("relay-sees")}</p>
  </PromptPage>
{/if}
