<!-- @component The pad's games that the season leaves out, wholly or for somebody. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { dayOf } from "../days";
  import { isOver, type PadGame } from "../game/game";
  import { padGames } from "../game/store";
  import Unfinished from "./Unfinished.svelte";

  const AT_ONCE = 5;
  const partly = ({ players, rounds }: PadGame) =>
    players.filter((_, seat) => rounds[0].tricks[seat] === null || rounds.at(-1)?.tricks[seat] === null);
  const games = $derived(padGames().filter((game) => game.rounds.length && (!isOver(game) || partly(game).length)));
  let shown = $state(AT_ONCE);
</script>

{#if games.length}
  <section class="panel stack no-print">
    <h2>{t("pad-season-left-out")}</h2>
    {#each games.slice(0, shown) as game (game.id)}
      <div class="column">
        <a href="#/game/{encodeURIComponent(game.id)}">
          {game.playedAt ? `${dayOf(game.playedAt)}: ` : ""}{game.players.join(", ")}
        </a>
        {#if isOver(game)}
          <p>{t("season-not-every-round", { names: partly(game).join(", ") })}</p>
        {/if}
        <Unfinished {game} />
      </div>
    {/each}
    {#if games.length > shown}
      <button type="button" class="button" onclick={() => (shown *= 2)}>{t("pad-more")}</button>
    {/if}
  </section>
{/if}

<style>
  div {
    gap: 0.3rem;
    justify-items: start;
    overflow-wrap: anywhere;
  }
  a {
    color: inherit;
    font-weight: 800;
  }
</style>
