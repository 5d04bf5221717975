<!-- @component What is always in sight: the round, which opens the rules, the trump, and the bids against the tricks. -->
<script lang="ts">
  import Card from "../lib/cards/Card.svelte";
  import { colourName } from "../lib/cards/cards";
  import { t } from "../lib/platform/i18n.svelte";
  import { houseOf } from "../lib/rules";
  import Icon from "../lib/ui/Icon.svelte";
  import type { TableView } from "../net/types";
  import type { Frame } from "./frames";
  import { bidSum } from "./words";

  const { view, frame, onrules }: { view: TableView; frame: Frame; onrules: () => void } = $props();
  const sum = $derived(bidSum(frame));
</script>

<div class="facts abreast">
  <button
    type="button"
    class={["bare-button", { house: houseOf(view.rules) }]}
    title={t("rules-title")}
    onclick={onrules}
  >
    <span>{t("ui-round")} <Icon name="book" /></span>
    <b>{frame.round.number}<small>/{view.hand_sizes.length}</small></b>
    <span class="sr-only">{t("rules-title")}</span>
  </button>
  <p class="trump">
    {#key frame.round.number}
      <span class="turned"><Card card={frame.round.trump_card} bold /></span>
    {/key}
    <span>{t("table-trump")}</span>
    <b class={frame.round.trump}>{colourName(frame.round.trump)}</b>
  </p>
  <p title={sum.spoken}>
    <span aria-hidden="true">{t("table-sum", { sum: sum.sum, tricks: sum.tricks })}</span>
    <b class="verdict {sum.balance}" aria-hidden="true">{sum.verdict}</b>
    <span class="sr-only">{sum.spoken}</span>
  </p>
</div>

<style>
  .facts {
    grid-area: facts;
    justify-content: space-evenly;
    min-width: 0;
    padding: 0.2em;
    border-radius: 0.9em;
    background: var(--paper);
    box-shadow: 0 0.15em 0.4em rgb(50 22 0 / 35%);
  }
  p,
  button {
    display: grid;
    align-content: center;
    justify-items: center;
    line-height: 1.1;
    white-space: nowrap;
  }
  /* A finger's size, which the bar does not grow by. */
  button {
    min-width: 44px;
    min-height: 44px;
    margin-block: -0.5em;
    padding: 0 0.2em;
    border-radius: 0.7em;
  }
  .house :global(svg) {
    border-radius: 0.3em;
    background: var(--sun);
    color: var(--on-sun);
    box-shadow: 0 0 0 0.12em var(--sun);
  }
  span {
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 700;
  }
  b {
    font: 800 1.2em / 1.1 var(--font-display);
  }
  .verdict {
    font-size: 1.05em;
    line-height: 1.257;
  }
  .trump {
    grid-template-columns: auto auto;
    column-gap: 0.35em;
    justify-items: start;
  }
  .turned {
    grid-row: span 2;
    width: 1.95em;
    font-size: 1em;
    rotate: -5deg;
    animation: turn-up 0.6s ease-out;
  }
  .R,
  .over {
    color: var(--red);
  }
  .Y {
    color: var(--yellow);
  }
  .G,
  .even {
    color: var(--green);
  }
  .B,
  .under {
    color: var(--blue);
  }
  @media (min-aspect-ratio: 6 / 5) {
    .facts {
      flex-direction: column;
      gap: min(1em, 2.2vh);
      align-self: start;
      padding: min(1em, 2.2vh) 0.2em;
    }
    .turned {
      width: 2.7em;
    }
    .trump span:not(.turned) {
      align-self: end;
    }
  }
  @media (min-aspect-ratio: 6 / 5) and (min-height: 560px) {
    b,
    .verdict {
      font-size: 1.45em;
    }
    .trump {
      grid-template-columns: auto;
      justify-items: center;
    }
    .turned {
      width: 4.6em;
      margin: 0.2em 0 0.6em;
    }
    .turned::before {
      content: "";
      position: absolute;
      z-index: -1;
      inset: 0;
      border: 0.18em solid #fffaec;
      border-radius: 0.5em;
      background: #6b3f5e;
      box-shadow:
        0.1em 0.1em 0 #d9cba4,
        0.2em 0.2em 0.2em rgb(30 20 5 / 40%);
      translate: 0.5em 0.1em;
      rotate: 13deg;
    }
  }
  @keyframes turn-up {
    from {
      transform: rotateY(90deg) scale(1.5);
    }
  }
</style>
