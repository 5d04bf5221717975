<!-- @component Counts two spellings of a name as one person. The games keep their own spelling. -->
<script lang="ts">
  import { signed, t } from "../../lib/platform/i18n.svelte";
  import { announce, toast } from "../../lib/ui/notify.svelte";
  import type { Schemas } from "../../net/types";
  import { dayOf } from "../days";
  import { padGame } from "../game/store";
  import { removeMerge, saveMerge, storedMerges } from "./season";

  const { names, clashes }: { names: string[]; clashes: Schemas["SeasonClash"][] } = $props();
  const merges = $derived(storedMerges());
  let spelling = $state("");
  let name = $state("");

  function onsubmit() {
    const merge = { spelling, name };
    spelling = name = "";
    if (saveMerge(merge)) announce(t("pad-merged", merge));
    else toast(t("pad-no-room"), "error");
  }

  const named = ({ date, players, totals }: Schemas["SeasonClash"]) =>
    [date && dayOf(date), players.map((each, seat) => `${each} ${signed(totals[seat])}`).join(", ")]
      .filter(Boolean)
      .join(": ");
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
      <form class="side-by-side" {onsubmit}>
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
    {#each clashes as clash, index (index)}
      <p class="problem" role="status">
        {t("season-clash", { one: clash.one, other: clash.other, game: named(clash) })}
        {#if clash.id && padGame(clash.id)}
          <a href="#/game/{encodeURIComponent(clash.id)}">{t("pad-import-open")}</a>
        {/if}
      </p>
    {/each}
  </section>
{/if}

<style>
  form {
    --narrowest: 12rem;
    gap: 0.7rem;
    align-items: end;
  }
  .merged {
    justify-content: space-between;
  }
  a {
    color: inherit;
  }
  p {
    min-width: 0;
  }
</style>
