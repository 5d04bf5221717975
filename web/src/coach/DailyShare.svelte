<!-- @component The streak, and the day's result as a message. It has no bid and no card, so it spoils nobody's game. -->
<script lang="ts">
  import { finishedAt } from "../history/tables";
  import { language, signed, t } from "../lib/platform/i18n.svelte";
  import Button from "../lib/ui/Button.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import { playedDays } from "./days";
  import SendDialog from "./SendDialog.svelte";
  import { streakOf, useStreaks } from "./streak.svelte";

  /** Without a finished game's `code`, there is only the streak. */
  const { name, code = "" }: { name: string; code?: string } = $props();
  const streak = $derived(streakOf(name));
  const game = $derived(finishedAt(code));
  const played = $derived(playedDays().find((each) => each.code === code && !each.caveats.length));
  let isOpen = $state(false);
  useStreaks();

  const message = $derived.by(() => {
    if (!game || !played) return "";
    const day = new Date(`${played.day}T12:00`).toLocaleDateString(language(), { dateStyle: "medium" });
    const score = { name, points: signed(played.own ?? 0), champion: signed(played.champion ?? 0) };
    const { days } = streakOf(name, played.day);
    return [
      `${t("ui-app-name")} · ${t("daily-title")} · ${day}`,
      game.rounds.map(({ bids, tricks }) => (bids[0] === tricks[0] ? "🟩" : "🦗")).join(""),
      t(played.champion === null ? "daily-share-alone" : "daily-share-score", score),
      ...(days > 1 ? [`🔥 ${t("start-streak", { count: days })}`] : []),
    ].join("\n");
  });
</script>

{#if streak.days || message}
  <div class="row">
    {#if streak.days}
      <p class="streak abreast">
        <Icon name="flame" />{t(streak.isDone ? "start-streak" : "daily-streak-open", { count: streak.days })}
      </p>
    {/if}
    {#if message}
      <Button icon="upload" label={t("daily-share")} look="sunny" onclick={() => (isOpen = true)} />
    {/if}
  </div>
{/if}
{#if isOpen}
  <SendDialog
    title={t("daily-share")}
    help={t("daily-share-help")}
    route="daily"
    {message}
    onclose={() => (isOpen = false)}
  />
{/if}

<style>
  .row > :global(*) {
    flex: 1 1 auto;
  }
  .streak {
    gap: 0.3rem;
    justify-content: center;
    color: var(--red);
    font-weight: 800;
  }
</style>
