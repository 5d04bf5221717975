<script lang="ts">
  import { hasClubs } from "../club/store";
  import TutorialOffer from "../coach/TutorialOffer.svelte";
  import { loadLanguage, t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import Button from "../lib/ui/Button.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import IconButton from "../lib/ui/IconButton.svelte";
  import LanguageSwitch from "../lib/ui/LanguageSwitch.svelte";
  import Meadow from "../lib/ui/Meadow.svelte";
  import SettingsDialog from "../lib/ui/SettingsDialog.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { cannotPlay } from "../net/device/status.svelte";
  import { pending } from "../net/keys";
  import { hasSomethingToKeep } from "../offline/keeping.svelte";
  import Readiness from "../offline/Readiness.svelte";
  import GameList from "../start/GameList.svelte";
  import Hero from "../start/Hero.svelte";
  import Links from "../start/Links.svelte";
  import NameField from "../start/NameField.svelte";
  import { openGames, standings } from "../start/standings.svelte";
  import { startGame } from "../start/starting";
  import Together from "../start/Together.svelte";

  const task = new Task();
  const unfinished = $derived(openGames());
  // The browser may have cleared the mark, and left the history.
  let hasDatabase = $state(false);
  globalThis.indexedDB?.databases?.().then(
    (all) => (hasDatabase = all.some(({ name }) => name === "grasshopper-history")),
    () => {},
  );
  const hasPast = $derived(hasSomethingToKeep() || hasDatabase);
  const past = $derived(hasPast ? import("../start/past") : undefined);
  const mayBeDue = $derived(release.server && (hasClubs() || hasPast || pending.keys().length > 0));
  const note = $derived(standings.unreachable ? t("start-unreachable") : undefined);
  let settingsOpen = $state(false);

  $effect(() => {
    if (!mayBeDue) navigator.clearAppBadge?.().catch(() => {});
  });

  function quickGame(): void {
    task.run(() => startGame({ bots: ["beginner", "casual", "casual"] }));
  }
</script>

<svelte:head><title>{t("ui-app-name")}</title></svelte:head>

<Meadow />
<div class="start">
  <header>
    <LanguageSwitch compact />
    <IconButton icon="settings" label={t("ui-settings")} onclick={() => (settingsOpen = true)} />
  </header>
  <main>
    <Hero compact={unfinished.length > 0} />
    <div class="unfinished"><GameList title={t("start-unfinished")} games={unfinished} {note} /></div>
    {#if !cannotPlay()}
      <TutorialOffer />
    {/if}
    {#if mayBeDue}
      {#await Promise.all([import("../club/Due.svelte"), loadLanguage(true)]) then [{ default: Due }]}
        <Due />
      {:catch}
        <p class="problem">{t("ui-load-failed")}</p>
      {/await}
    {/if}
    <div class="columns side-by-side">
      <div class="stack">
        <Together />
        {#if !cannotPlay()}
          <form class="panel stack" onsubmit={quickGame}>
            <NameField />
            <ErrorNotice problem={task.problem} />
            <Button icon="play" label={t("start-quick")} look="primary big" type="submit" aria-disabled={task.busy} />
            <p class="muted">{t("start-quick-about")}</p>
            <a class="button" href="#/custom">{t("start-custom")}</a>
          </form>
        {/if}
        <Readiness />
        {#await past then loaded}
          {#if loaded}
            <loaded.StorageNotice />
          {/if}
        {:catch}
          <p class="problem">{t("ui-load-failed")}</p>
        {/await}
      </div>
      <div class="stack">
        <Links />
        {#await past?.catch(() => null) then loaded}
          {#if loaded}
            <loaded.Finished />
          {/if}
        {/await}
      </div>
    </div>
  </main>
  <footer>{t("ui-credit")}</footer>
</div>
{#if settingsOpen}
  <SettingsDialog onclose={() => (settingsOpen = false)} />
{/if}

<style>
  .start {
    max-width: 56rem;
    margin: 0 auto;
    padding: 0.6rem clamp(0.6rem, 3vw, 1.5rem) 1.5rem;
    overflow-x: clip;
  }
  header {
    display: flex;
    justify-content: space-between;
  }
  .unfinished {
    margin-bottom: 0.9rem;
  }
  .columns {
    --narrowest: 20rem;
    margin: 1rem 0;
  }
  form p.muted {
    margin-top: -0.3rem;
    font-size: 0.9rem;
    text-align: center;
  }
  footer {
    max-width: 40rem;
    margin: 0 auto;
    padding: 0.6rem 1rem;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink-soft);
    font-size: 0.8rem;
    text-align: center;
  }
</style>
