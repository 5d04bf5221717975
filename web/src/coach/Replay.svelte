<!-- @component How the champion plays a reviewed seat's cards. It begins when it is asked to. -->
<script lang="ts" module>
  /** So that the way back from the champion's game finds its table again. */
  let leftAt = "";
</script>

<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { totalOf } from "../challenge/challenges";
  import SideBySide from "../challenge/SideBySide.svelte";
  import { listOf, t } from "../lib/platform/i18n.svelte";
  import { poll } from "../lib/platform/polling.svelte";
  import Button from "../lib/ui/Button.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { request } from "../net/api";
  import type { Schemas } from "../net/types";
  import { levelName } from "../together/seats";
  import { openReview } from "./reviews";
  import Says from "./Says.svelte";
  import type { ReviewedGame } from "./types";

  const TIMEOUT_MS = 90_000;
  const { game, seat }: { game: ReviewedGame; seat: number } = $props();
  const name = $derived(game.players[seat]);
  const isBack = untrack(() => leftAt === `${game.id}/${seat}`);
  let isWanted = $state(isBack);
  let section: HTMLElement;
  let replay = $state.raw<Schemas["Replay"]>();
  const [loading, opening] = [new Task(), new Task()];

  async function playRound(signal: AbortSignal): Promise<boolean> {
    const input = { review_id: game.id, seat, signal, timeoutMs: TIMEOUT_MS };
    replay = await request("GET reviews/{review_id}/seats/{seat}/champion", input);
    return replay.complete;
  }

  const load = () => loading.restart((signal) => poll(() => playRound(signal), 0, signal));
  $effect(() => (isWanted ? load() : undefined));
  onMount(() => {
    if (!isBack) return;
    leftAt = "";
    section.scrollIntoView();
  });

  function stepThrough() {
    const players = game.players.map((each, at) => (at === seat ? t("daily-champion") : each));
    const back = location.hash;
    leftAt = `${game.id}/${seat}`;
    void opening.run(async () => {
      await openReview({ ...replay?.record, players }, String(seat));
      history.replaceState({ back }, "");
    });
  }
</script>

<section class="panel stack replay" bind:this={section}>
  <h2>{t("replay-title")}</h2>
  {#if replay}
    {const lead = $derived(totalOf(replay.own) - totalOf(replay.champion))}
    <Says mood={replay.complete ? "happy" : "think"}>
      <p role="status">
        {#if !replay.complete}
          {t("daily-champion-playing")}
        {:else if lead}
          {t("challenge-ahead", { name: lead > 0 ? name : t("daily-champion"), points: Math.abs(lead) })}
        {:else}
          {t("challenge-level")}
        {/if}
      </p>
      <p class="muted">{t("replay-against", { opponents: listOf([...new Set(replay.opponents)].map(levelName)) })}</p>
    </Says>
    <SideBySide
      sides={[
        { name, lines: replay.own },
        { name: t("daily-champion"), lines: replay.champion },
      ]}
    />
    {#if replay.complete && replay.own.length}
      <Button icon="eye" label={t("replay-watch")} aria-disabled={opening.busy} onclick={stepThrough} />
    {/if}
  {:else}
    <p>{t("replay-about")}</p>
    <Button icon="crown" label={t("replay-begin")} aria-disabled={isWanted} onclick={() => (isWanted = true)} />
  {/if}
  <ErrorNotice problem={loading.problem} onretry={load} />
  <ErrorNotice problem={opening.problem} />
</section>
