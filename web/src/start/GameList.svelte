<!-- @component This browser's games: those to go on with, or those that are over. -->
<script lang="ts">
  import { isolated, language, listOf, t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import Confirm from "../lib/ui/Confirm.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import IconButton from "../lib/ui/IconButton.svelte";
  import { showError } from "../lib/ui/task.svelte";
  import { isOnDevice } from "../net/device/status.svelte";
  import type { Listed } from "./standings.svelte";

  interface Props {
    title: string;
    games: Listed[];
    note?: string;
    shown?: number;
  }
  let { title, games, note, shown = $bindable(3) }: Props = $props();
  let toRemove = $state<Listed | null>(null);
  /** Nothing that waits for somebody hides behind the button. */
  const most = $derived(Math.max(shown, games.filter((game) => game.waits || !game.updatedAt).length));

  function stage({ phase, round = 0, rounds = 0, winners = [], players }: Listed): string {
    if (phase === "lobby") return t("start-in-lobby");
    if (phase !== "finished") return t("start-resume", { round, rounds });
    return t("ui-winners", { count: winners.length, names: listOf(winners.map((seat) => players[seat])) });
  }

  /** What matters more than how far the game has got. */
  function news({ lost, waits, paused, isRematch, phase }: Listed): string | undefined {
    if (lost) return t(`start-lost-${lost}`);
    if (waits) return t(`start-waits-${waits}`);
    if (paused) return t("start-paused");
    if (isRematch && phase === "lobby") return t("start-rematch");
  }

  function details(game: Listed): string {
    const { updatedAt, code, kind, practice, players } = game;
    const day = updatedAt && new Date(updatedAt).toLocaleDateString(language(), { day: "numeric", month: "short" });
    return [
      news(game) && !game.lost && game.phase !== "lobby" ? stage(game) : day,
      release.server && isOnDevice(code) && t("device-here"),
      kind === "daily" && t("start-door-daily"),
      kind === "challenge" ? t("start-challenge") : practice && t("table-practice"),
      players.map(isolated).join(", "),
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
      {#each games.slice(0, most) as game (game.code)}
        {const finished = $derived(game.phase === "finished")}
        <li class={["abreast", { due: game.waits }]}>
          <a class="game" href="#/t/{game.code}">
            <span class={["sign centred", { finished }]}
              ><Icon name={finished ? "trophy" : game.paused ? "pause" : "play"} /></span
            >
            <b>{news(game) ?? stage(game)}</b>
            <small class="clipped muted">{details(game)}</small>
          </a>
          {#if finished}
            <a
              class="button round quiet"
              href="#/review/table/{game.code}/{game.seats?.[0] ?? ""}"
              aria-label={t("start-review")}
              title={t("start-review")}
            >
              <Icon name="chart" />
            </a>
          {/if}
          <!-- A club would only hand the seat out again. -->
          {#if finished || game.lost || !game.club}
            <IconButton
              class="button round quiet"
              icon="trash"
              label={t("start-forget")}
              onclick={() => (toRemove = game)}
            />
          {/if}
        </li>
      {/each}
    </ul>
    {#if note}
      <p class="muted small-print" role="status">{note}</p>
    {/if}
    {#if games.length > most}
      <button type="button" class="button small" onclick={() => (shown = most + 20)}>{t("start-show-more")}</button>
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
  .due {
    margin-inline: -0.45rem;
    padding-inline: 0.45rem;
    border-radius: var(--radius);
    background: var(--sun-soft);
  }
  .due .sign,
  .finished {
    background: var(--sun);
    color: var(--on-sun);
  }
</style>
