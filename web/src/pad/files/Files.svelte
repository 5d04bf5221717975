<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import Arrived from "../copies/Arrived.svelte";
  import type { Arrival } from "../copies/adding";
  import { loadEverything, saveEverything } from "./backup";
  import FileButton from "./FileButton.svelte";
  import Import from "./Import.svelte";

  let arrival = $state.raw<Arrival | null>(null);
  const task = new Task();

  const load = ([file]: File[]) =>
    task.run(async () => {
      arrival = null;
      arrival = await loadEverything(file);
    });
</script>

<Page title={t("pad-files")}>
  <section class="panel stack">
    <h2>{t("pad-import")}</h2>
    <p>{t("pad-import-help")}</p>
    <Import />
  </section>
  <section class="panel stack">
    <h2>{t("pad-move")}</h2>
    <p>{t("pad-move-help")}</p>
    <button type="button" class="button" onclick={() => task.run(saveEverything)}>
      <Icon name="download" />{t("pad-save-all")}
    </button>
    <FileButton label={t("pad-load-all")} accept=".json" onfiles={load} />
    <div class="stack" role="status">
      {#if task.problem}
        <p class="problem">{task.problem} {t("pad-nothing-changed")}</p>
      {:else if arrival}
        <Arrived {arrival} />
      {/if}
    </div>
    <p class="muted">{t("pad-move-private")}</p>
  </section>
</Page>
