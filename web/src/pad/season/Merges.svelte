<!-- @component Counts two spellings of a name as one person. The games keep their own spelling. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { announce } from "../../lib/ui/notify.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { endedGames, fetchSeason, removeMerge, saveMerge, storedMerges } from "./season";

  const { names }: { names: string[] } = $props();
  const merges = $derived(storedMerges());
  let spelling = $state("");
  let name = $state("");
  const task = new Task();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const merge = { spelling, name };
    task.run(async () => {
      // The server refuses to merge two people who sat at one table.
      await fetchSeason(endedGames(), [...merges, merge]);
      spelling = name = "";
      if (!saveMerge(merge)) throw new Error(t("pad-no-room"));
      announce(t("pad-merged", merge));
    });
  }
</script>

{#if names.length > 2 || merges.length}
  <section class="panel stack no-print">
    <h2>{t("pad-merge")}</h2>
    {#each merges as merge (merge.spelling)}
      <div class="row merged">
        <p>{t("pad-merged", { ...merge })}</p>
        <button type="button" class="button small" onclick={() => removeMerge(merge)}>
          {t("pad-unmerge")}<span class="sr-only">: {merge.spelling}</span>
        </button>
      </div>
    {/each}
    {#if names.length > 2}
      <form {onsubmit}>
        <label class="field">
          {t("pad-merge-spelling")}
          <select required bind:value={spelling}>
            {#each names as each (each)}
              <option value={each}>{each}</option>
            {/each}
          </select>
        </label>
        <label class="field">
          {t("pad-merge-name")}
          <select required bind:value={name}>
            {#each names.filter((each) => each !== spelling) as each (each)}
              <option value={each}>{each}</option>
            {/each}
          </select>
        </label>
        <button type="submit" class="button">{t("pad-merge-go")}</button>
      </form>
    {/if}
    {#if task.problem}
      <p class="problem" role="alert">{task.problem}</p>
    {/if}
  </section>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
    gap: 0.7rem;
    align-items: end;
  }
  .merged {
    justify-content: space-between;
  }
  p {
    min-width: 0;
  }
</style>
