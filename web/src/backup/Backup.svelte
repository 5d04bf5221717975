<!-- @component Saving all that this browser holds to a file, and loading one. -->
<script lang="ts">
  import type { Arrival } from "../history/history";
  import { t } from "../lib/platform/i18n.svelte";
  import Button from "../lib/ui/Button.svelte";
  import FileButton from "../lib/ui/FileButton.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import Arrived from "../pad/copies/Arrived.svelte";
  import { loadEverything, saveEverything } from "./backup";

  let arrival = $state.raw<Arrival | null>(null);
  const task = new Task();

  const load = ([file]: File[]) =>
    task.run(async () => {
      arrival = null;
      arrival = await loadEverything(file);
    });
</script>

<section class="panel stack">
  <h2>{t("pad-move")}</h2>
  <p>{t("pad-move-help")}</p>
  <Button icon="download" label={t("pad-save-all")} onclick={() => task.run(saveEverything)} />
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
