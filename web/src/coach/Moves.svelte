<!-- @component A hand, or the bids, to pick from. Once judged, each shows the points that it is worth. -->
<script lang="ts">
  import Card from "../lib/cards/Card.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import type { Move } from "../net/types";
  import Mark from "./Mark.svelte";
  import type { Decision, Option } from "./types";
  import { moveName, percent, points } from "./words";

  interface Props {
    label: string;
    moves: Move[];
    trump?: string;
    /** The legal moves. Without them, all look alike. */
    options?: Option[];
    /** Show the options' numbers. */
    judged?: boolean;
    made?: Move | null;
    marks?: Record<Move, Decision["verdict"]>;
    onpick?: (move: Move) => void;
  }
  const { label, moves, trump, options, judged = false, made = null, marks = {}, onpick }: Props = $props();

  // One row up to six, and two even rows beyond.
  const columns = $derived(moves.length > 6 ? Math.ceil(moves.length / 2) : moves.length);

  function told(move: Move, option?: Option): string {
    const parts = [moveName(move)];
    if (options && !option) parts.push(t("review-not-allowed"));
    if (move === made) parts.push(t("review-chosen"));
    if (marks[move]) parts.push(t(`verdict-${marks[move]}`));
    if (option && judged) {
      parts.push(t("review-worth", { points: points(option.points), chance: percent(option.chance) }));
    }
    return parts.join(", ");
  }
</script>

{#snippet face(move: Move, option?: Option)}
  <span class="sr-only">{told(move, option)}</span>
  <span class={["face", { barred: options && !option }]} aria-hidden="true">
    {#if typeof move === "number"}
      <span class="bid centred">{move}</span>
    {:else}
      <Card card={move} trump={move[0] === trump} />
    {/if}
    {#if marks[move]}
      <span class="mark"><Mark verdict={marks[move]} /></span>
    {/if}
  </span>
  {#if judged && option}
    <span class="worth" aria-hidden="true"><b>{points(option.points)}</b><small>{percent(option.chance)}</small></span>
  {/if}
{/snippet}

<ul style:--columns={columns} style:--count={moves.length} class={{ large: settings.largeCards }} aria-label={label}>
  {#each moves as move (move)}
    {const option = $derived(options?.find((each) => each.move === move))}
    <li class={{ made: move === made }}>
      {#if onpick && !judged}
        <button type="button" aria-disabled={!option} onclick={() => onpick(move)}>{@render face(move, option)}</button>
      {:else}
        {@render face(move, option)}
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  li {
    position: relative;
    width: min(4.6rem, 100% / var(--columns));
    padding: 0.4rem 0.18rem 0.25rem;
    border-radius: 0.7rem;
  }
  .large li {
    width: min(5.6rem, 25%);
  }
  li:has(.bid) {
    width: min(3.4rem, 100% / var(--columns));
  }
  @container (min-width: 33rem) {
    li {
      --columns: var(--count);
    }
  }
  .made {
    background: var(--sun-soft);
    box-shadow: inset 0 0 0 2px var(--sun-edge);
  }
  button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: 0.5rem;
    background: none;
    transition: translate 0.12s;
  }
  button[aria-disabled="false"] {
    cursor: pointer;
  }
  button[aria-disabled="false"]:is(:hover, :focus-visible) {
    translate: 0 -0.25rem;
  }
  .face {
    position: relative;
    display: grid;
  }
  .barred {
    opacity: 0.45;
    scale: 0.88;
  }
  .bid {
    aspect-ratio: 1;
    border: 1px solid var(--edge);
    border-radius: 0.8rem;
    background: var(--paper-raised);
    font: 800 1.5rem / 1 var(--font-display);
    box-shadow: 0 2px 0 var(--edge);
  }
  .mark {
    position: absolute;
    top: -0.5rem;
    right: -0.35rem;
    font-size: 0.8rem;
  }
  .worth {
    display: grid;
    padding-top: 0.3rem;
    font-size: 0.9rem;
    line-height: 1.1;
    text-align: center;
  }
  small {
    color: var(--ink-soft);
    font-weight: 700;
  }
</style>
