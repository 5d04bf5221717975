<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { hasBackend } from "../../lib/platform/release";
  import Icon from "../../lib/ui/Icon.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { loadEverything, saveEverything } from "./backup";
  import FileButton from "./FileButton.svelte";
  import Import from "./Import.svelte";

  let added = $state<number | null>(null);
  const task = new Task();

  const load = ([file]: File[]) =>
    task.run(async () => {
      added = null;
      added = await loadEverything(file);
    });
</script>

<Page title={t("pad-files")}>
  <section class="panel stack">
    <h2>{t("pad-import")}</h2>
    {#if hasBackend}
      <p>{t("pad-import-help")}</p>
      <Import />
    {:else}
      <p>{t("pad-needs-server")}</p>
    {/if}
  </section>
  <section class="panel stack">
    <h2>{t("pad-move")}</h2>
    <p>{t("pad-move-help")}</p>
    <button type="button" class="button" onclick={saveEverything}><Icon name="download" />{t("pad-save-all")}</button>
    <FileButton label={t("pad-load-all")} accept=".json" onfiles={load} />
    <div role="status">
      {#if task.problem}
        <p class="problem">{task.problem} {t("pad-nothing-changed")}</p>
      {:else if added !== null}
        <p><b>{t("pad-games-added", { count: added })}</b></p>
      {/if}
    </div>
    <p class="muted">{t("pad-move-private")}</p>
  </section>
</Page>
