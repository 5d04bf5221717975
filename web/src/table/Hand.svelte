<!-- @component The viewer's cards, fanned so that every numeral shows. -->
<script lang="ts">
  import Card from "../lib/cards/Card.svelte";
  import { cardName, colourName, colourOf, numberOf } from "../lib/cards/cards";
  import { t } from "../lib/platform/i18n.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import { play } from "../lib/platform/sound";
  import Icon from "../lib/ui/Icon.svelte";
  import { announce, toast } from "../lib/ui/notify.svelte";
  import type { Move } from "../net/types";
  import type { Frame } from "./frames";
  import { leaveFrom } from "./motion";
  import { cardInRound } from "./words";

  interface Props {
    cards: (string | null)[];
    frame: Frame;
    /** It is this seat's turn to play a card. */
    due: boolean;
    /** A move has just been made. */
    locked: boolean;
    /** Each card that may not be played, with the message that says why. */
    whyNot: Record<string, string>;
    suggested: Move[];
    onplay: (card: string) => void;
  }
  const { cards, frame, due, locked, whyNot, suggested, onplay }: Props = $props();
  let width = $state(0);
  let height = $state(0);
  let pointer = "";
  /** The card that a first tap has lifted. It sinks back when the turn is over. */
  let lifted = $state<string | null>(null);
  $effect(() => {
    if (!due) lifted = null;
  });

  /** In card widths: how far a second row lies below the first, whose numerals and shapes stay in sight. */
  const ROW_STEP = 1.14;
  const tallness = (rows: number) => 1.4 + ROW_STEP * (rows - 1);

  const fan = $derived.by(() => {
    const showing = settings.largeCards ? 0.76 : 0.48;
    const laid = (rows: number) => {
      const columns = Math.ceil(cards.length / rows);
      const size = Math.min(height / (tallness(rows) + 0.27 / rows), (width * 0.97) / (1 + (columns - 1) * showing));
      return { rows, columns, size, step: Math.min(size * 0.9, (width * 0.97 - size) / Math.max(columns - 1, 1)) };
    };
    return laid(2).size > laid(1).size * 1.1 ? laid(2) : laid(1);
  });

  function placeOf(index: number) {
    const { rows, columns, size, step } = fan;
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, cards.length - row * columns);
    const offset = (index % columns) - (inRow - 1) / 2;
    const bend = rows > 1 ? 0 : offset / 4.5;
    const top = (height - size * tallness(rows)) * 0.36;
    return {
      x: width / 2 + offset * step - size / 2,
      y: top + size * (row * ROW_STEP + bend * bend * 0.1),
      turn: bend * 4,
    };
  }

  function refusal(card: string): string | null {
    if (!due) return frame.bids.includes(null) ? t("table-bids-first") : t("table-wait");
    return whyNot[card] ? t("table-must-trump", { trump: colourName(frame.round.trump) }) : null;
  }

  function press(card: string, event: MouseEvent & { currentTarget: HTMLElement }): void {
    const touched = pointer !== "mouse" && event.detail > 0;
    if (locked) return;
    const reason = refusal(card);
    if (reason) {
      toast(reason, "private");
      play("refuse");
    } else if (touched && settings.liftFirst && lifted !== card) {
      lifted = card;
      announce(t("table-lifted", { card: cardName(card) }));
    } else {
      lifted = null;
      leaveFrom(card, event.currentTarget.firstElementChild ?? event.currentTarget);
      onplay(card);
    }
  }
</script>

<ul class={["hand", { due }]} aria-label={t("table-hand")} bind:clientWidth={width} bind:clientHeight={height}>
  {#each width ? cards : [] as card, index (`${frame.round.number} ${card ?? index}`)}
    {const { x, y, turn } = $derived(placeOf(index))}
    <li style:translate="{x}px {y}px" style:rotate="{turn}deg" style:width="{fan.size}px" style:--order={index}>
      {#if card}
        {const trump = $derived(colourOf(card) === frame.round.trump)}
        {const hinted = $derived(suggested.includes(card))}
        <button
          type="button"
          class={{ trump, suggested: hinted, lifted: lifted === card, barred: due && card in whyNot }}
          style:width="{fan.step}px"
          style:height="{fan.size * (index < fan.columns && fan.rows > 1 ? ROW_STEP : 1.4)}px"
          data-card={card}
          data-twice={lifted === card || undefined}
          data-number={numberOf(card)}
          aria-label={hinted ? `${cardInRound(card, frame)}, ${t("table-suggested")}` : cardInRound(card, frame)}
          aria-disabled={!due || locked || card in whyNot}
          onpointerdown={(event) => (pointer = event.pointerType)}
          onclick={(event) => press(card, event)}
        >
          <span class="face" style:width="{fan.size}px">
            <Card {card} {trump} silent />
            {#if hinted}
              <span class="arrow"><Icon name="down" /></span>
            {/if}
          </span>
        </button>
      {:else}
        <span class="face"><Card card={null} /></span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .hand {
    position: relative;
    grid-area: hand;
  }
  li {
    position: absolute;
    top: 0;
    left: 0;
    transition:
      translate 0.3s,
      rotate 0.3s;
    pointer-events: none;
  }
  button {
    position: relative;
    display: block;
    padding: 0;
    border: 0;
    background: none;
    outline: none;
    pointer-events: auto;
  }
  .due button {
    cursor: pointer;
  }
  .face {
    position: relative;
    display: block;
    border-radius: 10% / 7.15%;
    transition:
      translate 0.15s,
      filter 0.2s;
    animation: dealt 0.4s calc(var(--order) * 45ms) ease-out backwards;
  }
  button .face {
    position: absolute;
    top: 0;
    left: 0;
  }
  .trump .face {
    translate: 0 -6%;
  }
  .barred .face {
    filter: brightness(0.62) saturate(0.5);
  }
  @media (hover: hover) {
    .due button:not(.barred):hover .face {
      translate: 0 -11%;
    }
  }
  button:focus-visible .face {
    outline: 3px solid #fff;
    box-shadow: 0 0 0 6px #1552b5;
    translate: 0 -11%;
  }
  .suggested .face {
    translate: 0 -11%;
    box-shadow: 0 0 0.8em 0.3em #ffe27a;
  }
  .hand.due button.lifted .face {
    translate: 0 -24%;
    box-shadow:
      0 0 0 0.15em #fff,
      0 0.5em 1em rgb(0 0 0 / 45%);
  }
  .arrow {
    position: absolute;
    top: -1.05em;
    left: 6%;
    display: grid;
    border-radius: 50%;
    background: #ffd04d;
    color: #3a2a08;
  }
  @keyframes dealt {
    from {
      opacity: 0;
      transform: translateY(-160%) scale(0.5) rotate(-25deg);
    }
  }
</style>
