<!-- @component `#/review` picks a game, `#/review/table/CODE/SEAT` opens a table's, `#/review/ID/SEAT/ROUND/TRICK` shows one. -->
<script lang="ts" module>
  export { loadHistory as prepare } from "../history/opening";
</script>

<script lang="ts">
  import { onMount } from "svelte";
  import SendChallenge from "../challenge/SendChallenge.svelte";
  import GamePicker from "../coach/GamePicker.svelte";
  import Review from "../coach/Review.svelte";
  import { openReview, recordOf } from "../coach/reviews";
  import type { ReviewedGame } from "../coach/types";
  import { entries } from "../history/shelves";
  import { t } from "../lib/platform/i18n.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import Page from "../lib/ui/Page.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { request } from "../net/api";
  import { gamesInPlay } from "../net/games";

  const { params }: { params: string[] } = $props();
  const task = new Task();
  let game = $state.raw<ReviewedGame>();
  const live = $derived(gamesInPlay().find((each) => each.id === game?.game_id));

  function load() {
    const [id, code = "", seat] = params;
    task.run(async () => {
      if (id === "table") await openReview(await recordOf(code), seat, true);
      else if (id) game = await request("GET reviews/{review_id}", { review_id: id });
    });
  }
  onMount(load);
</script>

<Page title={t("review-title")} wide={!!game} back={live ? `#/t/${live.code}` : history.state?.back}>
  {#if game}
    <Review {game} address={params.slice(1)} />
    <SendChallenge code={entries.get(game.game_id ?? "")?.table?.code ?? ""} />
  {:else if task.busy}
    <p class="panel" role="status">{t("review-opening")}</p>
  {:else}
    <ErrorNotice problem={task.problem} onretry={load} />
    <GamePicker />
  {/if}
</Page>
