<script lang="ts">
  import { isolated, listOf, namesAndTotals, t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { dayOf } from "../days";
  import { isOver, type PadGame, resultOfGame, sizesOf } from "../game/game";

  const { title, games }: { title: string; games: PadGame[] } = $props();
  let shown = $state(4);

  /** With their totals, so that two games of one evening do not look alike. */
  function namesOf(game: PadGame): string {
    const { totals } = resultOfGame(game);
    return isOver(game) ? namesAndTotals(game.players, totals) : game.players.map(isolated).join(", ");
  }

  function stateOf(game: PadGame): string {
    if (!isOver(game)) return t("pad-round-of", { round: game.rounds.length + 1, count: sizesOf(game).length });
    const winners = resultOfGame(game).winners.map((seat) => game.players[seat]);
    return t("ui-winners", { count: winners.length, names: listOf(winners) });
  }
</script>

<section class="panel stack">
  <h2>{title}</h2>
  <ul class="column">
    {#each games.slice(0, shown) as game (game.id)}
      <li>
        <a class={["button", { sunny: !isOver(game) }]} href="#/game/{encodeURIComponent(game.id)}">
          <Icon name={isOver(game) ? "crown" : "pencil"} />
          <span>
            <b>{namesOf(game)}</b>
            <small>{[game.playedAt && dayOf(game.playedAt), stateOf(game)].filter(Boolean).join(" · ")}</small>
          </span>
          <Icon name="next" />
        </a>
      </li>
    {/each}
  </ul>
  {#if games.length > shown}
    <button type="button" class="button quiet" onclick={() => (shown += 20)}>{t("pad-show-more")}</button>
  {/if}
</section>

<style>
  ul {
    gap: 0.6rem;
  }
  a {
    display: flex;
    gap: 0.7rem;
    padding: 0.55rem 0.7rem;
    text-align: start;
  }
  span {
    flex: 1;
    min-width: 0;
  }
  small {
    display: block;
    margin-top: 0.15rem;
    font-weight: 600;
  }
</style>
