<!-- @component The numbers from 0 to the hand size. 0 is the largest key, and always in the same place. -->
<script lang="ts">
  import { range } from "../game/rules";

  interface Props {
    label: string;
    size: number;
    /** The number that would keep the bid. */
    wanted?: number | null;
    /** The bid that the rules forbid, and why. It can still be pressed, since it may have been played. */
    barred?: { bid: number; why: string } | null;
    onpick: (value: number) => void;
  }
  const { label, size, wanted = null, barred = null, onpick }: Props = $props();
</script>

<fieldset aria-label={label} class={{ few: size <= 2 }} style:--columns={size <= 2 ? size : Math.ceil(size / 2)}>
  {#each range(size + 1) as value (value)}
    <button
      type="button"
      class={[
        "button",
        { zero: value === 0, primary: value === 0, wanted: value === wanted, barred: value === barred?.bid },
      ]}
      aria-label={value === barred?.bid ? barred.why : undefined}
      onclick={() => onpick(value)}
    >
      {value}
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-rows: 1fr 1fr;
    grid-template-columns: max(25%, 110% / (var(--columns) + 1)) repeat(var(--columns), minmax(0, 1fr));
    gap: 0.4rem 0.25rem;
    height: var(--keys);
    padding: 0 0 0.2rem;
  }
  .button {
    min-height: 0;
    padding: 0;
    border-radius: 0.7rem;
    font: 700 calc(var(--keys) / 4.2) / 1 var(--font-display);
    box-shadow: 0 0.2rem 0 var(--rim);
  }
  .zero,
  .few .button {
    grid-row: span 2;
    font-size: calc(var(--keys) / 2.2);
  }
  .wanted {
    border: 3px solid var(--sun-edge);
  }
  .wanted:not(.zero) {
    --face: var(--sun-soft);
    --rim: var(--sun-edge);
  }
  .zero.wanted {
    border-color: var(--sun);
  }
  .button.barred {
    --face: var(--paper-sunk);
    --rim: transparent;
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
