<script lang="ts">
  import { type Component, untrack } from "svelte";
  import { loadLanguage, t } from "./lib/platform/i18n.svelte";
  import { route } from "./lib/platform/router.svelte";
  import Page from "./lib/ui/Page.svelte";
  import EngineWait from "./offline/EngineWait.svelte";
  import Start from "./pages/start.svelte";

  interface PageModule {
    default: Component<{ params: string[] }>;
    /** Loads what the page needs from storage. */
    prepare?(params: string[]): Promise<unknown>;
  }

  // The start page comes with the app, since one file compresses better than many.
  const pages: Record<string, () => Promise<PageModule>> = {
    ...import.meta.glob<PageModule>(["./pages/*.svelte", "!./pages/start.svelte"]),
    "./pages/start.svelte": async () => ({ default: Start as Component }),
  };
  const name = $derived(route.name || "start");
  const file = $derived(`./pages/${name}.svelte`);

  async function open() {
    const [page] = await Promise.all([pages[file](), untrack(() => loadLanguage(name !== "start"))]);
    await page.prepare?.(route.params);
    return page;
  }
</script>

{#key `${name}/${route.params[0]}`}
  {#if file in pages}
    {#await open() then { default: Current }}
      <Current params={route.params} />
    {:catch}
      <Page title={t("ui-load-failed-title")}>
        <section class="panel stack">
          <p>{t("ui-load-failed")}</p>
          <button type="button" class="button primary" onclick={() => location.reload()}>{t("ui-try-again")}</button>
        </section>
      </Page>
    {/await}
  {:else}
    <Page title={t("ui-not-found-title")}>
      <section class="panel stack">
        <p>{t("ui-not-found")}</p>
        <a class="button primary" href="#/">{t("ui-home")}</a>
      </section>
    </Page>
  {/if}
{/key}
<EngineWait />
