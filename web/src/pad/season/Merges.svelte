<!-- @component Merging, separating and renaming people. The games keep their own spelling. -->
<script lang="ts">
  import {
    family,
    forgetName,
    formerNames,
    mergeNames,
    presentName,
    separate,
    whoIs,
  } from "../../history/family.svelte";
  import { namesAndTotals, t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import { announce } from "../../lib/ui/notify.svelte";
  import type { Schemas } from "../../net/types";
  import { dayOf } from "../days";
  import { nameKey } from "../game/names";
  import { padGame } from "../game/store";
  import Rename from "./Rename.svelte";

  const { names, clashes }: { names: string[]; clashes: Schemas["SeasonClash"][] } = $props();
  const merges = $derived(family().all.filter((each) => nameKey(each.name) !== whoIs(each.name)));
  const renamed = $derived(family().all.flatMap((person) => formerNames(person).map((former) => ({ person, former }))));
  let spelling = $state("");
  let name = $state("");

  function onsubmit() {
    mergeNames(spelling, name);
    announce(t("pad-merged", { spelling, name }));
    spelling = name = "";
  }

  const named = ({ date, players, totals }: Schemas["SeasonClash"]) =>
    [date && dayOf(date), namesAndTotals(players, totals)].filter(Boolean).join(": ");
</script>

{#if names.length || merges.length || renamed.length}
  <section class="panel stack no-print">
    <h2>{t("pad-merge")}</h2>
    {#each merges as person (person.id)}
      <div class="row merged">
        <p>{t("pad-merged", { spelling: person.name, name: presentName(person.name) })}</p>
        <button type="button" class="button small" onclick={() => separate(person)}>
          {t("pad-unmerge")}<span class="sr-only">: {person.name}</span>
        </button>
      </div>
    {/each}
    {#each renamed as { person, former } (`${person.id} ${former}`)}
      <div class="row merged">
        <p>{t("pad-renamed", { former, name: person.name })}</p>
        <Button label={t("pad-forget-name", { former })} look="small" onclick={() => forgetName(person, former)} />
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
    {#if names.length}
      <Rename {names} />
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
