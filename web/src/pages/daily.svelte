<script lang="ts" module>
  export { loadHistory as prepare } from "../history/opening";
</script>

<script lang="ts">
  import DailyInClubs from "../club/history/DailyInClubs.svelte";
  import DailyShare from "../coach/DailyShare.svelte";
  import Duel from "../coach/Duel.svelte";
  import { hasTried, playDay, playedDays, todayOf, watchDay } from "../coach/days";
  import type { Daily } from "../coach/types";
  import { presentName } from "../history/family.svelte";
  import { playingNow } from "../history/playing";
  import WhoPlays from "../history/WhoPlays.svelte";
  import { language, listOf, signed, t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import { today } from "../lib/platform/today";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import Page from "../lib/ui/Page.svelte";
  import { Task } from "../lib/ui/task.svelte";

  const LISTED = 14;
  const task = new Task();
  const date = $derived(today());
  let latest = $state.raw<Daily>();
  const daily = $derived(latest?.day === date ? latest : undefined);
  const loading = new Task();
  let typed = $state("");
  const name = $derived(playingNow());
  const days = $derived(playedDays());
  const attempt = $derived(daily && todayOf(name, daily.day));
  const finished = $derived(days.filter((each) => each.own !== null).slice(0, LISTED));

  const dayName = (day: string, dateStyle: "full" | "medium") =>
    new Date(`${day}T12:00`).toLocaleDateString(language(), { dateStyle });

  const load = (day = date) => loading.restart((signal) => watchDay(day, signal, (seen) => (latest = seen)));
  $effect(() => load());

  async function play(day: Daily) {
    settings.name ||= typed.trim();
    go(`/t/${await playDay(day, name)}`);
  }

  function submit() {
    const day = daily;
    if (day) task.run(() => play(day));
  }
</script>

<Page title={t("daily-title")}>
  <ErrorNotice problem={loading.problem} onretry={() => load()} />
  <WhoPlays />
  {#if daily}
    <section class="panel stack">
      <h2>{dayName(daily.day, "full")}</h2>
      <p>{t("daily-about", { rounds: daily.rounds, opponents: listOf(daily.opponents) })}</p>
      <Duel {name} own={attempt?.own ?? null} champion={daily.champion} caveats={attempt?.caveats} />
      <DailyShare {name} code={attempt?.code} />
      {#if !attempt}
        <form class="stack" onsubmit={submit}>
          {#if !settings.name.trim()}
            <label class="field">
              {t("daily-name")}
              <input bind:value={typed} maxlength="40" autocomplete="nickname" placeholder={name}>
            </label>
          {/if}
          <ErrorNotice problem={task.problem} />
          {#if hasTried(daily.day, name)}
            <p>{t("daily-caveat-second-try")}</p>
            <button type="submit" class="button">{t("daily-again")}</button>
          {:else}
            <button type="submit" class="button primary big">{t("daily-play")}</button>
          {/if}
        </form>
      {:else}
        {#if attempt.own === null}
          <a class="button primary big" href="#/t/{attempt.code}">{t("daily-resume")}</a>
        {:else}
          <a class="button primary big" href="#/review/table/{attempt.code}">{t("review-title")}</a>
        {/if}
        {#if attempt.own !== null}
          <ErrorNotice problem={task.problem} />
          <button type="button" class="button" onclick={submit}>{t("daily-again")}</button>
        {/if}
      {/if}
    </section>
  {/if}
  <DailyInClubs />
  {#if finished.length}
    <section class="panel stack">
      <h2>{t("daily-history")}</h2>
      <table class="ruled">
        <thead>
          <tr>
            <th scope="col">{t("daily-day")}</th>
            <th scope="col">{t("review-points")}</th>
            <th scope="col">{t("daily-champion")}</th>
          </tr>
        </thead>
        <tbody>
          {#each finished as { day, code, player, own, champion, caveats } (code)}
            <tr>
              <th scope="row"><a href="#/review/table/{code}">{dayName(day, "medium")}</a> {presentName(player)}</th>
              {#if caveats.length}
                <td class="muted" colspan="2">{t("daily-not-counted")}</td>
              {:else}
                <td>{signed(own ?? 0)}</td>
                <td>{champion === null ? "…" : signed(champion)}</td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </section>
  {/if}
</Page>

<style>
  th,
  td {
    padding: 0.35rem 0.2rem;
    font-weight: 700;
    text-align: end;
  }
  th:first-child {
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
