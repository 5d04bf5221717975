<!-- @component One quiet line that opens the picker. With house rules it names them, and offers the way back. -->
<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import { areSame, houseOf, type Rules, withoutHouse } from "../rules";
  import Button from "../ui/Button.svelte";
  import Icon from "../ui/Icon.svelte";
  import { toast } from "../ui/notify.svelte";
  import { houseInShort } from "./words";

  interface Props {
    rules: Rules;
    /** What this company has played by last. */
    usual?: Rules;
    onchange: (rules: Rules) => void;
  }
  const { rules, usual, onchange }: Props = $props();
  const isHouse = $derived(!!houseOf(rules));
  const isUsual = $derived(!!usual && areSame(rules, usual));
  /** While it is open. Most people never see it, so it is loaded late. */
  let Picker = $state.raw<typeof import("./Picker.svelte").default>();
  let opener: HTMLElement;

  const open = () =>
    import("./Picker.svelte").then(
      (loaded) => (Picker = loaded.default),
      () => toast(t("ui-load-failed"), "error"),
    );

  /** The button that was pressed goes. */
  function change(chosen: Rules) {
    opener.focus();
    onchange(chosen);
  }
</script>

<div class={["house-rules column", { lit: isHouse }]}>
  <button type="button" class="bare-button abreast" bind:this={opener} onclick={open}>
    <Icon name="home" />
    <span aria-live="polite">
      <b>{t(isHouse && isUsual ? "house-as-before" : "house-title")}</b>
      <small>{isHouse ? houseInShort(rules).join(" · ") : t("house-none")}</small>
    </span>
    <Icon name="next" />
  </button>
  {#if isHouse}
    <Button icon="book" label={t("house-back")} look="small" onclick={() => change(withoutHouse(rules))} />
  {:else if usual && houseOf(usual)}
    <Button icon="again" label={t("house-again")} look="small" onclick={() => change(usual)} />
  {/if}
</div>
{#if Picker}
  <Picker {rules} {onchange} onclose={() => (Picker = undefined)} />
{/if}

<style>
  div {
    border: 1.5px dashed var(--line);
    border-radius: var(--radius);
  }
  .lit {
    border: 1.5px solid var(--sun-edge);
    background: var(--sun-soft);
  }
  .bare-button {
    gap: 0.6rem;
    padding: 0.5rem 0.7rem;
    border-radius: inherit;
    line-height: 1.25;
    text-align: start;
  }
  span {
    flex: 1;
    min-width: 0;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.875rem;
    font-weight: 600;
  }
  div > :global(.button) {
    margin: 0 0.6rem 0.7rem;
  }
</style>
