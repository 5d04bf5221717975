<!-- @component A game's hand sizes as bars, round by round. A long game takes a second line. -->
<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import { handsOf, isBlindRound, type Rules } from "../rules";
  import Icon from "../ui/Icon.svelte";
  import { handsInWords } from "./words";

  const MOST_IN_A_LINE = 20;
  const { rules }: { rules: Rules } = $props();
  const hands = $derived(handsOf(rules));
  const columns = $derived(Math.ceil(hands.length / Math.ceil(hands.length / MOST_IN_A_LINE)));
</script>

<div role="img" aria-label={t("house-hands-are", { hands: handsInWords(rules) })} style:--columns={columns}>
  {#each hands as size, index (index)}
    {#if isBlindRound(rules, index)}
      <span class="blind"><Icon name="moon" /></span>
    {:else}
      <span style:--size={size}>{size}</span>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 2.6em));
    gap: 0.4em 1px;
    align-items: end;
    justify-content: center;
  }
  span {
    height: calc(1.3em + var(--size, 1) * 0.38em);
    border-radius: 0.5em 0.5em 0 0;
    background: var(--accent);
    color: var(--on-accent);
    font: 800 clamp(0.6em, 56vw / var(--columns), 0.9em) / 1.6 var(--font-display);
    text-align: center;
    white-space: nowrap;
    transition: height 0.2s;
  }
  .blind {
    display: grid;
    place-content: center;
    background: #6b3f5e;
    color: #fff;
  }
</style>
