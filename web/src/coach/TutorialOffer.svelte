<!-- @component Offers the tutorial until it has been started or skipped, or a game has been played. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import Button from "../lib/ui/Button.svelte";
</script>

{#if !settings.tutorialOffered}
  <aside class="panel row" aria-label={t("tutorial-title")}>
    <p>{t("tutorial-offer")}</p>
    <a class="button sunny" href="#/tutorial">{t("tutorial-offer-yes")}</a>
    <Button label={t("tutorial-skip")} look="quiet" onclick={() => (settings.tutorialOffered = true)} />
  </aside>
{/if}

<style>
  aside {
    justify-content: center;
    gap: 0.4rem 0.6rem;
    padding-block: 0.6rem;
    background: var(--sun-soft);
  }
  p {
    flex: 1 1 14rem;
    font-weight: 800;
    line-height: 1.2;
  }
</style>
