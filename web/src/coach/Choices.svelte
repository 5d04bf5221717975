<!-- @component What a seat could choose from in a position: its hand, and in the bidding the bids too. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import Moves from "./Moves.svelte";
  import type { Position } from "./types";

  interface Props extends Omit<ComponentProps<typeof Moves>, "label" | "moves" | "trump"> {
    position: Position;
    hand: string[];
  }
  const { position, hand, ...choice }: Props = $props();
  const trump = $derived(position.trump_card[0]);
</script>

{#if position.trick !== null}
  <Moves label={t("review-hand")} moves={hand} {trump} {...choice} />
{:else}
  {#if hand.length}
    <Moves label={t("review-hand")} moves={hand} {trump} />
  {/if}
  {#if choice.options}
    <Moves label={t("review-bids")} moves={choice.options.map((option) => option.move)} {...choice} />
  {/if}
{/if}
{#if choice.judged && choice.options}
  <p class="muted">{t("review-legend")}</p>
{/if}

<style>
  p {
    font-size: 0.8rem;
    text-align: center;
  }
</style>
