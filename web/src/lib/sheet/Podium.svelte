<!-- @component The first three places. Equal totals share a step. -->
<script lang="ts">
  import { listOf, signed, t } from "../platform/i18n.svelte";
  import Avatar from "../ui/Avatar.svelte";
  import Confetti from "../ui/Confetti.svelte";
  import { type Result, ranking } from "./result";

  const { result }: { result: Result } = $props();
  const steps = $derived(
    [1, 2, 3]
      .map((place) => ({ place, players: ranking(result).filter((player) => player.place === place) }))
      .filter((step) => step.players.length),
  );
</script>

<ol class="podium" aria-label={t("ui-podium")}>
  {#each steps as { place, players } (place)}
    <li data-place={place} class={{ shared: players.length > 1 }}>
      <div class="faces">
        {#if place === 1}
          <svg class="crown" viewBox="0 0 40 26" aria-hidden="true">
            <path d="M6 24L2 7l10 7 8-12 8 12 10-7-4 17z" />
          </svg>
          <Confetti count={44} reach={10} />
        {/if}
        {#each players as { seat } (seat)}
          <Avatar {seat} />
        {/each}
      </div>
      <bdi>{listOf(players.map((player) => player.name))}</bdi>
      <div class="step">
        <b>{place}</b>
        <span>{t("ui-point-count", { count: players[0].total, shown: signed(players[0].total) })}</span>
      </div>
    </li>
  {/each}
</ol>

<style>
  .podium {
    display: flex;
    gap: 0.3em;
    align-items: end;
    justify-content: center;
    padding: 2em 0.5em 0;
    overflow: clip;
    border-bottom: 0.4em solid var(--grass);
    border-radius: 0 0 0.4em 0.4em;
  }
  li {
    --avatar: 3.4em;
    flex: 1 1 0;
    min-width: 0;
    max-width: 10em;
    text-align: center;
    animation: rise 0.7s var(--spring) backwards;
  }
  .faces {
    position: relative;
  }
  .shared {
    flex-grow: 2;
    max-width: 15em;
  }
  .shared .faces {
    --avatar: 2.6em;
  }
  .crown {
    position: absolute;
    top: -1.4em;
    left: calc(50% - 1.2em);
    width: 2.6em;
    fill: #ffd04d;
    stroke: #b9820e;
    stroke-width: 2;
    stroke-linejoin: round;
    rotate: 8deg;
  }
  bdi {
    display: block;
    padding: 0.25em 0;
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .step {
    display: grid;
    align-content: center;
    height: 4em;
    border-radius: 0.7em 0.7em 0 0;
    background: #e8b183;
    color: #3a2a08;
    font-weight: 800;
    box-shadow: inset 0 0.4em 0 rgb(255 255 255 / 40%);
  }
  .step b {
    font: 800 1.9em / 1 var(--font-display);
  }
  .step span {
    font-size: 0.85em;
  }
  [data-place="1"] {
    --avatar: 4.4em;
    animation-delay: 0.3s;
  }
  [data-place="1"] .step {
    height: 7em;
    background: #ffd04d;
  }
  [data-place="2"] {
    order: -1;
    animation-delay: 0.15s;
  }
  [data-place="2"] .step {
    height: 5.3em;
    background: #d5dbdd;
  }
  @keyframes rise {
    from {
      translate: 0 100%;
    }
  }
</style>
