<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { messageOf, Task } from "../../lib/ui/task.svelte";
  import { MAX_HAND, range } from "../game/rules";
  import { isSavedBrowser } from "./backup";
  import FileButton from "./FileButton.svelte";
  import { type Imported, importFile } from "./importing";

  const ENCODINGS = ["windows-1250", "windows-1252"];
  let outcomes = $state.raw<{ file: File; imported?: Imported; problem?: string }[]>([]);
  const task = new Task();
  let maxHand = $state("");
  let encoding = $state("");
  const failed = $derived(outcomes.filter((each) => each.problem).map((each) => each.file));

  const importAll = (files: File[], query: Record<string, string> = {}) =>
    task.run(async () => {
      const done: typeof outcomes = [];
      for (const file of files) {
        try {
          if (file.name.endsWith(".json") && (await isSavedBrowser(file))) throw new Error(t("pad-import-is-backup"));
          done.push({ file, imported: await importFile(file, query) });
        } catch (error) {
          done.push({ file, problem: messageOf(error) });
        }
      }
      outcomes = done;
    });

  const retry = () => importAll(failed, { ...(maxHand && { max_hand: maxHand }), ...(encoding && { encoding }) });
</script>

<FileButton label={t("pad-import-choose")} accept=".csv,.tsv,.txt,.xlsx,.json" multiple onfiles={importAll} />
<div class="stack" role="status">
  {#if task.busy}
    <p>{t("pad-working")}</p>
  {/if}
  {#each task.busy ? [] : outcomes as { file, imported, problem }, index (index)}
    {#if imported}
      <div class="done">
        <p><b>{file.name}</b>: {t("pad-games-added", { count: imported.added })}</p>
        {#each imported.notes as note, at (at)}
          <p>{note}</p>
        {/each}
        {#if imported.ids.length === 1}
          <a href="#/game/{encodeURIComponent(imported.ids[0])}">{t("pad-import-open")}</a>
        {/if}
      </div>
    {:else}
      <p class="problem">{file.name}: {problem} {t("pad-nothing-changed")}</p>
    {/if}
  {/each}
</div>
{#if failed.length}
  <label class="field">
    {t("pad-import-length")}
    <select bind:value={maxHand}>
      <option value="">{t("pad-import-as-written")}</option>
      {#each range(MAX_HAND).reverse() as index (index)}
        <option value={String(index + 1)}>{t("pad-length-of", { rounds: 2 * index + 2, count: index + 1 })}</option>
      {/each}
    </select>
  </label>
  <label class="field">
    {t("pad-import-encoding")}
    <select bind:value={encoding}>
      <option value="">{t("pad-import-as-written")}</option>
      {#each ENCODINGS as name (name)}
        <option>{name}</option>
      {/each}
    </select>
  </label>
  <button type="button" class="button" onclick={retry}>{t("ui-try-again")}</button>
{/if}

<style>
  .done {
    padding: 0.6rem 0.9rem;
    border-radius: var(--radius);
    background: var(--good-soft);
  }
  a {
    display: inline-block;
    padding: 0.2rem 0;
    color: inherit;
  }
  [role="status"]:not(:has(*)) {
    margin-top: -0.9rem;
  }
</style>
