<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../platform/i18n.svelte";
  import {
    isWithin,
    MAX_POINTS,
    type Rules,
    SCORING_FIELDS,
    SCORINGS,
    type ScoringName,
    scoringName,
    scoringOf,
  } from "../rules";
  import Choice from "../ui/Choice.svelte";
  import Example from "./Example.svelte";

  let { rules = $bindable() }: { rules: Rules } = $props();
  const id = $props.id();
  const OPTIONS = [...(Object.keys(SCORINGS) as ScoringName[]), "own" as const];
  const GROUPS = { kept: SCORING_FIELDS.slice(0, 3), missed: SCORING_FIELDS.slice(3) };
  let chosen = $state<(typeof OPTIONS)[number]>(untrack(() => scoringName(rules)) ?? "own");
  /** They begin as the preset before, and are kept while another is tried. */
  let typed = $state(untrack(() => (scoringName(rules) ? null : scoringOf(rules))));
  const isValid = (value: unknown) => isWithin(value, 0, MAX_POINTS);

  function follow() {
    if (chosen === "own") typed ??= scoringOf(rules);
    const scoring = chosen === "own" ? typed : SCORINGS[chosen];
    if (scoring && Object.values(scoring).every(isValid)) rules = { ...rules, scoring: { ...scoring } };
  }
</script>

<div class="stack">
  <Choice
    label={t("house-scoring")}
    options={OPTIONS}
    nameOf={(each) => (each === "own" ? t("house-own") : t(`house-scoring-${each}`))}
    narrowest="45%"
    bind:value={chosen}
    onchange={follow}
  />
  {#if chosen === "own" && typed}
    {#each Object.entries(GROUPS) as [outcome, fields] (outcome)}
      <fieldset class="column" oninput={follow}>
        <legend><b>{t(`house-when-${outcome}`)}</b></legend>
        {#each fields as field (field)}
          {const invalid = $derived(!isValid(typed[field]))}
          <label class="abreast">
            {t(`house-field-${field}`)}
            <input
              type="number"
              inputmode="numeric"
              min="0"
              max={MAX_POINTS}
              aria-invalid={invalid}
              aria-describedby={invalid ? `${id}-${field}` : undefined}
              bind:value={typed[field]}
              onfocus={(event) => event.currentTarget.select()}
            >
          </label>
          {#if invalid}
            <p id="{id}-{field}" class="problem small-print" role="alert">
              {t("house-points-limit", { highest: MAX_POINTS })}
            </p>
          {/if}
        {/each}
      </fieldset>
    {/each}
  {/if}
  <div class={["example", { pinned: chosen === "own" }]}><Example {rules} /></div>
</div>

<style>
  fieldset {
    gap: 0.3rem;
  }
  label {
    gap: 0.6rem;
    justify-content: space-between;
    line-height: 1.15;
  }
  input {
    flex: none;
    width: 5rem;
    scroll-margin-bottom: 8rem;
    text-align: center;
  }
  /* In sight while the numbers scroll, where there is room for both. */
  @media (min-height: 32rem) {
    .pinned {
      position: sticky;
      bottom: calc(-1 * var(--gutter));
      margin-block: -0.4rem;
      padding-block: 0.4rem;
      background: var(--paper);
    }
  }
</style>
