<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../platform/i18n.svelte";
  import { DEALS, type DealsName, dealsName, endsBlind, type Rules, seenHands, withDeals } from "../rules";
  import Choice from "../ui/Choice.svelte";
  import Icon from "../ui/Icon.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import Hill from "./Hill.svelte";
  import { handsText, readHands } from "./hands";
  import Length from "./Length.svelte";
  import { lengthInWords } from "./words";

  let { rules = $bindable() }: { rules: Rules } = $props();
  const id = $props.id();
  const OPTIONS = [...(Object.keys(DEALS) as DealsName[]), "own" as const];
  let chosen = $state<(typeof OPTIONS)[number]>(untrack(() => dealsName(rules)) ?? "own");
  let blind = $state(untrack(() => endsBlind(rules)));
  /** It is kept while a preset is tried. */
  let typed = $state(untrack(() => (dealsName(rules) ? "" : handsText(seenHands(rules)))));
  const hands = $derived(chosen === "own" ? readHands(typed, blind) : DEALS[chosen](rules.max_hand));
  const problem = $derived(typeof hands === "string" && hands);

  function follow() {
    if (typeof hands !== "string") rules = withDeals(rules, hands, blind);
  }

  function choose() {
    if (chosen === "own") typed ||= handsText(seenHands(rules));
    follow();
  }
</script>

<Choice
  label={t("house-deals")}
  options={OPTIONS}
  nameOf={(each) => (each === "own" ? t("house-own") : t(`house-deals-${each}`))}
  narrowest="30%"
  bind:value={chosen}
  onchange={choose}
>
  {#snippet picture(each)}
    <span class="outline" aria-hidden="true">
      {#if each === "own"}
        <Icon name="pencil" />
      {:else}
        {#each DEALS[each](4) as size, index (index)}
          <i style:height="{size * 25}%"></i>
        {/each}
      {/if}
    </span>
  {/snippet}
</Choice>
{#if chosen === "own"}
  <div class="field">
    <label for={id}>{t("house-hands")}</label>
    <input
      {id}
      autocomplete="off"
      spellcheck="false"
      aria-invalid={!!problem}
      aria-describedby="{id}-about"
      bind:value={typed}
      oninput={follow}
    >
    <p id="{id}-about" class={["small-print", problem ? "problem" : "muted"]} aria-live="polite">
      {problem || `${t("house-hands-help")}\n${lengthInWords(rules)}`}
    </p>
  </div>
{:else}
  <Length {rules} likely={chosen} describe={lengthInWords} onchange={(changed) => (rules = changed)} />
{/if}
<Toggle label={t("house-blind")} bind:checked={blind} onchange={follow} />
<Hill {rules} />

<style>
  .outline {
    display: flex;
    gap: 1px;
    align-items: end;
    height: 1.2rem;
    margin: 0.15rem 0;
  }
  i {
    width: 0.3rem;
    border-radius: 0.15rem 0.15rem 0 0;
    background: currentColor;
  }
  .muted {
    font-weight: 600;
    white-space: pre-line;
  }
</style>
