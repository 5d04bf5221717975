<script lang="ts">
  import { type Component, untrack } from "svelte";
  import { loadLanguage, t } from "./lib/platform/i18n.svelte";
  import { route } from "./lib/platform/router.svelte";
  import Page from "./lib/ui/Page.svelte";
  import EngineWait from "./offline/EngineWait.svelte";

  const pages = import.meta.glob<{ default: Component<{ params: string[] }> }>("./pages/*.svelte");
  const name = $derived(route.name || "start");
  const file = $derived(`./pages/${name}.svelte`);
  const open = () => Promise.all([pages[file](), untrack(() => loadLanguage(name !== "start"))]);
</script>

{#key `${name}/${route.params[0]}`}
  {#if file in pages}
    {#await open() then [{ default: Current }]}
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
