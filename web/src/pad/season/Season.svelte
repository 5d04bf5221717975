<script lang="ts">
  import { untrack } from "svelte";
  import { family } from "../../history/family.svelte";
  import { questions } from "../../history/questions.svelte";
  import { hasHouseRules } from "../../lib/house/figures";
  import { houseTitle } from "../../lib/house/words";
  import { language, t } from "../../lib/platform/i18n.svelte";
  import { mustBeRead } from "../../lib/platform/shelf.svelte";
  import LineChart from "../../lib/sheet/LineChart.svelte";
  import Grasshopper from "../../lib/ui/Grasshopper.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Toggle from "../../lib/ui/Toggle.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { request } from "../../net/api";
  import type { Schemas } from "../../net/types";
  import Questions from "../copies/Questions.svelte";
  import { dayOf } from "../days";
  import LeftOut from "./LeftOut.svelte";
  import Merges from "./Merges.svelte";
  import Records from "./Records.svelte";
  import Standings from "./Standings.svelte";
  import { endedGames, type SeasonTable, translated } from "./season";

  const ended = $derived(endedGames());
  // As text, so that another tab's taps in an open game do not send the same question again.
  const question = $derived(JSON.stringify([ended, family().all]));
  let season = $state.raw<Schemas["Season"] | null>(null);
  const loading = new Task();
  let chosen = $state("");
  let withBots = $state(false);
  const metBots = $derived(ended.some((game) => game.bots?.some(Boolean) ?? game.on_screen));

  function load() {
    const [games, people] = JSON.parse(question);
    const body = { games, people, bots: withBots };
    if (untrack(() => loading.problem)) season = null;
    return loading.restart(async (signal) => {
      mustBeRead();
      season = await request("POST pad/season", { body, signal, timeoutMs: 60_000 });
    });
  }
  $effect(load);

  const namesOf = (table: SeasonTable) =>
    table.players.map((row) => row.name).sort(new Intl.Collator(language()).compare);
  const companyOf = (table: SeasonTable) => namesOf(translated(table)).join(", ");
  const company = $derived(season?.companies.find((each) => companyOf(each) === chosen) ?? season?.everybody);
  const table = $derived(company && translated(company));
  const people = $derived(
    season && { ...season.everybody, players: season.everybody.players.filter((row) => !row.bot) },
  );

  function whenOf({ chart }: SeasonTable, game: number): string {
    const date = chart.dates[chart.games.findIndex((each) => each >= game)];
    return date ? dayOf(date, { month: "numeric", day: "numeric" }) : String(game);
  }
</script>

<Page title={t("pad-season")} wide>
  <Questions asked={questions()} />
  {#if loading.problem}
    <section class="panel stack">
      <p class="problem" role="alert">{loading.problem}</p>
      <button type="button" class="button" onclick={load}>{t("ui-try-again")}</button>
    </section>
  {:else if !season || !table}
    <p class="panel" role="status">{t("pad-working")}</p>
  {:else if !table.games}
    <section class="panel stack empty">
      <div class="hopper"><Grasshopper mood="think" /></div>
      <p>{t("pad-season-empty")}</p>
      <a class="button primary" href="#/">{t("pad-new-game")}</a>
    </section>
  {:else}
    <section class="panel stack">
      <div class="row heading">
        <h2>{t("season-game-count", { count: table.games })}</h2>
        <select aria-label={t("pad-season-company")} bind:value={chosen}>
          <option value="">{t("season-everybody")}</option>
          {#each season.companies as company, index (index)}
            <option value={companyOf(company)}>{companyOf(company)} ({company.games})</option>
          {/each}
        </select>
      </div>
      <Standings {table} />
      {#if table.other_rules.length}
        <p class="muted small-print">
          {t("house-never-mixed")} {t("house-figures", { rules: houseTitle(table.house) })}
        </p>
      {/if}
      {#if metBots}
        <div class="bots no-print">
          <Toggle label={t("pad-season-bots")} bind:checked={withBots} onchange={() => (chosen = "")} />
        </div>
      {/if}
    </section>
    <div class="halves side-by-side">
      <section class="panel stack">
        <h2>{t("pad-season-chart")}</h2>
        <LineChart
          label={t("pad-season-chart")}
          x={table.chart.games}
          series={table.chart.lines.map(({ name, ratings }) => ({ name, values: ratings }))}
          formatX={(game) => whenOf(table, game)}
        />
        <p class="muted">{t("pad-season-rating-help")}</p>
      </section>
      <Records records={table.records} house={table.house} isNamed={hasHouseRules(table)} />
      {#each table.other_rules as other, index (index)}
        <Records records={other.records} house={other.house} averages={other} />
      {/each}
    </div>
  {/if}
  <LeftOut />
  <Merges names={people ? namesOf(people) : []} clashes={season?.clashes ?? []} />
  <a class="button no-print files" href="#/files"><Icon name="upload" />{t("pad-files")}</a>
</Page>

<style>
  .heading {
    justify-content: space-between;
  }
  select {
    flex: 0 1 22rem;
    width: 100%;
    text-overflow: ellipsis;
  }
  .bots {
    justify-self: end;
  }
  .halves {
    --narrowest: 22rem;
  }
  .empty {
    justify-items: center;
    text-align: center;
  }
  .hopper {
    width: 8rem;
  }
  .files {
    justify-self: center;
  }
</style>
