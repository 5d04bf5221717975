<script lang="ts">
  import { cardName, colourName } from "../lib/cards/cards";
  import { t } from "../lib/platform/i18n.svelte";
  import Dialog from "../lib/ui/Dialog.svelte";
  import Name from "../lib/ui/Name.svelte";
  import type { TableView } from "../net/types";
  import { type Frame, roundAt } from "./frames";
  import TrickCard from "./TrickCard.svelte";
  import { about } from "./words";

  const { view, frame, onclose }: { view: TableView; frame: Frame; onclose: () => void } = $props();

  /** Taken once, so that it does not change under the reader's eyes. */
  function lastTrick() {
    const round = frame.lastTrick ? frame.round : roundAt(view, frame.round.number - 1);
    const trick = frame.lastTrick ?? round?.tricks.at(-1);
    return round && trick ? { ...trick, trump: round.trump, round: round.number } : null;
  }
  const trick = lastTrick();
</script>

<Dialog title={t("table-last-trick")} wide={view.seats.length > 4} {onclose}>
  {#if trick}
    <p class="muted">{t("table-last-trick-of", { round: trick.round, trump: colourName(trick.trump) })}</p>
    <ol class="wrapping">
      {#each trick.plays as { seat, card } (seat)}
        <li>
          <TrickCard {card} trump={trick.trump} best={seat === trick.winner} />
          <bdi><Name name={view.seats[seat].name} among={view.seats.map((each) => each.name)} wrap /></bdi>
          <span class="sr-only">{cardName(card)}</span>
        </li>
      {/each}
    </ol>
    <p><b>{t("table-takes", about(view, trick.winner))}</b></p>
  {:else}
    <p>{t("table-no-last-trick")}</p>
  {/if}
</Dialog>

<style>
  ol {
    gap: 0.8em 0.6em;
    justify-content: center;
    padding: 0.7em 0;
  }
  li {
    position: relative;
    width: clamp(3.2em, min(18vw, 19vh), 5em);
  }
  bdi {
    display: block;
    padding-top: 0.3em;
    overflow: hidden;
    font-size: 0.85em;
    font-weight: 700;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p {
    text-align: center;
  }
</style>
