<script lang="ts">
  import { hasClubs } from "../club/store";
  import TutorialOffer from "../coach/TutorialOffer.svelte";
  import { loadLanguage, t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import Icon from "../lib/ui/Icon.svelte";
  import IconButton from "../lib/ui/IconButton.svelte";
  import LanguageSwitch from "../lib/ui/LanguageSwitch.svelte";
  import Meadow from "../lib/ui/Meadow.svelte";
  import SettingsDialog from "../lib/ui/SettingsDialog.svelte";
  import { cannotPlay } from "../net/device/status.svelte";
  import { pending } from "../net/keys";
  import { hasSomethingToKeep } from "../offline/keeping.svelte";
  import Readiness from "../offline/Readiness.svelte";
  import Alone from "../start/Alone.svelte";
  import Doors from "../start/Doors.svelte";
  import GameList from "../start/GameList.svelte";
  import Hero from "../start/Hero.svelte";
  import { openGames, standings } from "../start/standings.svelte";
  import Today from "../start/Today.svelte";
  import Together from "../start/Together.svelte";

  const unfinished = $derived(openGames());
  // The browser may have cleared the mark, and left the history.
  let hasDatabase = $state(false);
  globalThis.indexedDB?.databases?.().then(
    (all) => (hasDatabase = all.some(({ name }) => name === "grasshopper-history")),
    () => {},
  );
  const hasPast = $derived(hasSomethingToKeep() || hasDatabase);
  let past = $state.raw<typeof import("../start/past")>();
  let hasFailed = $state(false);
  $effect(() => {
    if (hasPast)
      import("../start/past").then(
        (loaded) => (past = loaded),
        () => (hasFailed = true),
      );
  });
  const own = $derived(past?.ownFigures());
  const mayBeDue = $derived(release.server && (hasClubs() || hasPast || pending.keys().length > 0));
  const note = $derived(standings.unreachable ? t("start-unreachable") : undefined);
  let settingsOpen = $state(false);

  $effect(() => {
    if (!mayBeDue) navigator.clearAppBadge?.().catch(() => {});
  });
</script>

<svelte:head><title>{t("ui-app-name")}</title></svelte:head>

<Meadow />
<div class="start">
  <header class={{ compact: hasPast }}>
    <LanguageSwitch compact />
    <IconButton icon="settings" label={t("ui-settings")} onclick={() => (settingsOpen = true)} />
  </header>
  <main>
    <Hero compact={hasPast} />
    <div class="columns side-by-side">
      <div class="stack">
        {#if unfinished.length}
          <div class="unfinished"><GameList title={t("start-unfinished")} games={unfinished} {note} /></div>
        {/if}
        {#if mayBeDue}
          {#await Promise.all([import("../club/Due.svelte"), loadLanguage(true)]) then [{ default: Due }]}
            <Due />
          {:catch}
            <p class="problem">{t("ui-load-failed")}</p>
          {/await}
        {/if}
        {#if !cannotPlay()}
          <TutorialOffer />
          <Today streak={own?.streak} mistakes={own?.mistakes} />
        {/if}
        <div class="panel stack ways">
          {#if !cannotPlay()}
            <Alone rating={own?.rating} />
          {/if}
          <Together />
          <Doors title={t("start-group-real")}>
            <a class="button" href="pad.html"><Icon name="pencil" />{t("start-door-pad")}</a>
            {#if !cannotPlay()}
              <a class="button" href="pad.html#/season"><Icon name="trophy" />{t("start-door-season")}</a>
            {/if}
          </Doors>
        </div>
      </div>
      <div class="stack">
        <div class="panel">
          <Doors title={t("start-group-learn")}>
            <a class="button" href="#/rules"><Icon name="book" />{t("start-door-rules")}</a>
            {#if !cannotPlay()}
              <a class="button" href="#/practice"><Icon name="target" />{t("start-door-practice")}</a>
              <a class="button" href="#/progress"><Icon name="steps" />{t("start-door-progress")}</a>
            {/if}
          </Doors>
        </div>
        <Readiness />
        {#if past}
          <past.StorageNotice />
          <past.Finished />
        {:else if hasFailed}
          <p class="problem">{t("ui-load-failed")}</p>
        {/if}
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
  /* The globe alone, which leaves room for the title. */
  @media (max-width: 44rem) {
    .compact :global(select) {
      width: 2.6rem;
      padding: 0 0 0 2.45rem;
      background-image: none;
    }
  }
  .columns {
    --narrowest: 20rem;
    margin-bottom: 1rem;
  }
  .stack {
    gap: clamp(0.6rem, 1.4vh, 1rem);
  }
  .unfinished :global(.panel) {
    padding-block: 0.6rem 0.3rem;
  }
  .unfinished :global(h2) {
    font-size: 1.1rem;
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
