<!-- @component The largest hand of a preset's deals, and in words what follows from it. -->
<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import { type DealsName, dealsName, MAX_HAND, type Rules, withLength } from "../rules";

  interface Props {
    rules: Rules;
    /** Which preset is meant, where hands of one card do not tell. */
    likely?: DealsName;
    describe: (rules: Rules) => string;
    onchange: (rules: Rules) => void;
  }
  let { rules, likely = $bindable(), describe, onchange }: Props = $props();
  const id = $props.id();
  const name = $derived(dealsName(rules, likely));
  let most = $derived(rules.max_hand);
  const wanted = $derived(withLength(rules, most, name));

  function choose() {
    likely = name;
    onchange(wanted);
  }
</script>

<div class="field">
  {#if name}
    <label for={id}>{t("ui-length")}</label>
    <input
      {id}
      type="range"
      min="1"
      max={MAX_HAND}
      aria-valuetext={describe(wanted)}
      bind:value={most}
      onchange={choose}
    >
  {:else}
    {t("ui-length")}
  {/if}
  <p class="muted" aria-hidden={!!name}>{describe(wanted)}</p>
</div>

<style>
  input {
    width: 100%;
    height: 2rem;
    cursor: pointer;
  }
  p {
    font-size: 0.9em;
    font-weight: 600;
  }
</style>
