<!-- @component For a latecomer: asking the others for a bot's seat. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { settings } from "../../lib/platform/settings.svelte";
  import Choice from "../../lib/ui/Choice.svelte";
  import { askForSeat, isJoining } from "../../net/joining";
  import type { SeatView, TableView } from "../../net/types";
  import NameForm from "../NameForm.svelte";

  const { view, bots }: { view: TableView; bots: SeatView[] } = $props();
  let picked = $state<number>();
  const bot = $derived(bots.find(({ id }) => id === picked) ?? bots[0]);
  const waiting = $derived(view.proposal?.kind === "take-over" && isJoining(view.code, view.proposal.name));
  let askedAs = $state<string>();
  const granted = $derived(view.seats.some(({ name, bot }) => name === askedAs && !bot));

  $effect(() => {
    if (waiting) askedAs = view.proposal?.name;
  });

  async function ask(name: string) {
    await askForSeat(view.code, bot.id, name);
    settings.name = name;
  }
</script>

{#if waiting || granted}
  <p role="status"><b>{t("together-late-waiting")}</b></p>
{:else}
  {#if askedAs}
    <p class="problem" role="alert">{t("together-late-refused")}</p>
  {/if}
  <p>{t("together-late-text")}</p>
  {#if bots.length > 1}
    <Choice
      label={t("together-late-which")}
      options={bots}
      nameOf={({ name }) => name}
      value={bot}
      onchange={({ id }) => (picked = id)}
    />
  {/if}
  <NameForm
    label={t("together-your-name")}
    action={t("together-late-ask", { name: bot.name })}
    name={settings.name}
    onsubmit={ask}
  />
{/if}
