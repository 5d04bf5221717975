<script lang="ts">
  import Icon from "../../lib/Icon.svelte";
  import { t } from "../../lib/i18n.svelte";
  import Page from "../../lib/Page.svelte";
  import { isOver } from "../game/game";
  import { padGames } from "../game/store.svelte";
  import { canInstall, hasServer, install } from "../offline/device.svelte";
  import GameList from "./GameList.svelte";
  import NewGame from "./NewGame.svelte";

  const games = $derived(padGames());
  const open = $derived(games.filter((game) => !isOver(game)));
  const over = $derived(games.filter(isOver));
</script>

<Page title={t("pad-title")} back={hasServer ? "./" : null}>
  {#if open.length}
    <GameList title={t("pad-go-on")} games={open} />
  {/if}
  <NewGame {games} />
  <nav class="panel" aria-label={t("pad-more")}>
    <a class="button" href="#/season"><Icon name="trophy" />{t("pad-season")}</a>
    <a class="button" href="#/paper"><Icon name="print" />{t("pad-paper")}</a>
    <a class="button" href="#/files"><Icon name="upload" />{t("pad-files")}</a>
    {#if canInstall()}
      <button type="button" class="button" onclick={install}><Icon name="phone" />{t("pad-install")}</button>
    {/if}
  </nav>
  {#if over.length}
    <GameList title={t("pad-earlier")} games={over} />
  {/if}
</Page>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(10.5rem, 100%), 1fr));
    gap: 0.6rem;
  }
</style>
