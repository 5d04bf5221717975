<!-- @component What the table needs to know about this round: cards, dealer, how the bids add up, and who leads. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Grasshopper from "../../lib/ui/Grasshopper.svelte";
  import type { PadGame } from "../game/game";
  import { balanceOf, dealerText, dealText, isBlind, leaderText, sizeOf } from "./words";

  const { game }: { game: PadGame } = $props();
  const size = $derived(sizeOf(game));
  const balance = $derived(balanceOf(game));
</script>

<div class={["deal abreast", { blind: isBlind(game) }]}>
  {#key game.rounds.length}
    <div class="picture" aria-hidden="true">
      {#if isBlind(game)}
        <Grasshopper mood="blind" />
      {:else}
        <span class={["card centred", { stacked: size > 1 }]}>{size}</span>
      {/if}
    </div>
  {/key}
  <div class="facts">
    <div class="first">
      <h2>{dealText(game)}</h2>
      {#if balance}
        <span class={["balance", balance.kind]}>{balance.text}</span>
      {/if}
    </div>
    {#if isBlind(game)}
      <p>{t("pad-blind-how")}</p>
    {/if}
    <p class="roles"><span>{dealerText(game)}</span> <b>{leaderText(game)}</b></p>
  </div>
</div>

<style>
  .deal {
    gap: 0.7em;
    font-size: clamp(0.85rem, min(2.2vh, 3.9vw), 1.1rem);
    line-height: 1.2;
  }
  .picture {
    flex: none;
    animation: pop-in 0.4s var(--spring);
  }
  .card {
    position: relative;
    width: 1.45em;
    height: 1.9em;
    margin-left: 0.15em;
    border: 2px solid #fff;
    border-radius: 0.25em;
    background: #2f7331;
    color: #fff;
    font: 700 1.5em / 1 var(--font-display);
    rotate: -5deg;
    box-shadow: 0 1px 3px rgb(0 0 0 / 35%);
  }
  .stacked {
    box-shadow:
      0.16em 0.08em 0 #f8cd52,
      0.16em 0.08em 3px rgb(0 0 0 / 45%);
  }
  .facts {
    flex: 1;
    min-width: 0;
  }
  .first,
  .roles {
    display: flex;
    gap: 0 0.5em;
    align-items: center;
    justify-content: space-between;
  }
  .first {
    flex-wrap: wrap;
    min-height: 1.6em;
  }
  h2 {
    font-size: 1.3em;
  }
  .roles > * {
    min-width: 0;
  }
  .roles b {
    text-align: end;
  }
  .balance {
    padding: 0.15em 0.55em;
    border-radius: 1em;
    background: var(--paper-sunk);
    color: var(--ink);
    font-size: 0.92em;
    font-weight: 800;
  }
  .over {
    background: var(--bad-soft);
    color: var(--bad);
  }
  .under {
    background: var(--sun-soft);
  }
  .even {
    background: var(--good-soft);
    color: var(--good);
  }
  .blind {
    padding: 0.3em 0.6em;
    border-radius: var(--radius);
    background: #3b2b55;
    color: #fff6dc;
  }
  .blind .picture {
    width: 3.4em;
  }
</style>
