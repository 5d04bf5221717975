<script lang="ts">
  import { questions } from "../../history/questions.svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import { app, install } from "../../offline/install.svelte";
  import StorageNotice from "../../offline/StorageNotice.svelte";
  import Questions from "../copies/Questions.svelte";
  import { isOver } from "../game/game";
  import { padGames } from "../game/store";
  import GameList from "./GameList.svelte";
  import NewGame from "./NewGame.svelte";

  const games = $derived(padGames());
  const open = $derived(games.filter((game) => !isOver(game)));
  const over = $derived(games.filter(isOver));
</script>

<Page title={t("pad-title")} back="./" wide>
  <Questions asked={questions()} />
  <div class={["home column", { resuming: open.length }]}>
    {#if open.length}
      <GameList title={t("pad-go-on")} games={open} />
    {/if}
    <div class="new"><NewGame {games} /></div>
    <div class="stack">
      <nav class="panel side-by-side" aria-label={t("pad-more")}>
        <a class="button" href="#/season"><Icon name="trophy" />{t("pad-season")}</a>
        <a class="button" href="#/paper"><Icon name="print" />{t("pad-paper")}</a>
        <a class="button" href="#/files"><Icon name="upload" />{t("pad-files")}</a>
        {#if app.installOffer}
          <button type="button" class="button" onclick={install}><Icon name="phone" />{t("pad-install")}</button>
        {/if}
      </nav>
      <StorageNotice />
      {#if over.length}
        <GameList title={t("pad-earlier")} games={over} />
      {/if}
    </div>
  </div>
</Page>

<style>
  .home {
    gap: 0.9rem;
  }
  @media (min-width: 50rem) {
    .home {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .resuming {
      grid-template-rows: auto 1fr;
    }
    .resuming .new {
      grid-area: 1 / 1 / 3;
    }
  }
  nav {
    --narrowest: 12rem;
    gap: 0.6rem;
  }
</style>
