<!-- @component This browser's games: those to go on with, or those that are over. -->
<script lang="ts">
  import { language, listOf, t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import Confirm from "../lib/ui/Confirm.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import IconButton from "../lib/ui/IconButton.svelte";
  import { showError } from "../lib/ui/task.svelte";
  import { isOnDevice } from "../net/device/status.svelte";
  import type { StoredGame } from "../net/games";

  type Listed = Pick<StoredGame, "code" | "phase" | "players" | "seats" | "winners" | "practice" | "updatedAt"> & {
    round?: number;
    roundCount?: number;
  };

  let { title, games, shown = $bindable(3) }: { title: string; games: Listed[]; shown?: number } = $props();
  let toRemove = $state<Listed | null>(null);

  function standing(game: Listed): string {
    if (game.phase === "lobby") return t("start-in-lobby");
    if (game.phase !== "finished") return t("start-resume", { round: game.round ?? 0, rounds: game.roundCount ?? 0 });
    return t("ui-winners", {
      count: game.winners.length,
      names: listOf(game.winners.map((seat) => game.players[seat])),
    });
  }

  function details(game: Listed): string {
    const day = new Date(game.updatedAt).toLocaleDateString(language(), { day: "numeric", month: "short" });
    return [
      day,
      release.server && isOnDevice(game.code) && t("device-here"),
      game.practice && t("table-practice"),
      game.players.join(", "),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  function forget(): void {
    const code = toRemove?.code ?? "";
    import("./past").then(({ deleteTable }) => deleteTable(code)).catch(showError);
  }
</script>

{#if games.length}
  <section class="panel">
    <h2>{title}</h2>
    <ul>
      {#each games.slice(0, shown) as game (game.code)}
        {const finished = $derived(game.phase === "finished")}
        <li class="abreast">
          <a class="game" href="#/t/{game.code}">
            <span class={["sign centred", { finished }]}><Icon name={finished ? "trophy" : "play"} /></span>
            <b>{standing(game)}</b>
            <small class="clipped muted">{details(game)}</small>
          </a>
          {#if finished}
            <a
              class="button round quiet"
              href="#/review/table/{game.code}/{game.seats[0] ?? ""}"
              aria-label={t("start-review")}
              title={t("start-review")}
            >
              <Icon name="chart" />
            </a>
          {/if}
          <IconButton
            class="button round quiet"
            icon="trash"
            label={t("start-forget")}
            onclick={() => (toRemove = game)}
          />
        </li>
      {/each}
    </ul>
    {#if games.length > shown}
      <button type="button" class="button small" onclick={() => (shown += 20)}>{t("start-show-more")}</button>
    {/if}
  </section>
{/if}

{#if toRemove}
  {const [text, yes] = $derived([t("start-forget-warning"), t("start-forget-confirm")])}
  <Confirm title={t("start-forget")} {text} {yes} danger onyes={forget} onclose={() => (toRemove = null)} />
{/if}

<style>
  li + li {
    border-top: 1px solid var(--line);
  }
  .game {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 0.6rem;
    align-items: center;
    min-width: 0;
    padding: 0.5rem 0;
    border-radius: var(--radius);
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
  }
  .game:hover b {
    text-decoration: underline;
  }
  .sign {
    grid-row: span 2;
    width: 2.3rem;
    height: 2.3rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .finished {
    background: var(--sun);
    color: var(--on-sun);
  }
</style>
