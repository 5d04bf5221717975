<!-- @component A game from a link. Looking at it stores nothing. -->
<script lang="ts">
  import { type Arrival, pieceOf, receive } from "../../history/history";
  import { t } from "../../lib/platform/i18n.svelte";
  import EndScreen from "../../lib/sheet/EndScreen.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import Arrived from "../copies/Arrived.svelte";
  import { dayOf } from "../days";
  import { resultOfGame } from "../game/game";
  import { copyOf } from "../game/played";
  import { unpacked } from "./packing";

  const { packed }: { packed: string } = $props();
  const found = $derived(unpacked(packed));
  const game = $derived(typeof found === "string" ? null : found);
  let arrival = $state.raw<Arrival | null>(null);
  const task = new Task();

  const add = () =>
    task.run(async () => {
      arrival = game && (await receive(pieceOf([copyOf(game)])));
    });
</script>

<Page title={game?.playedAt ? dayOf(game.playedAt) : t("pad-final-score")} wide={game !== null}>
  {#if game}
    <EndScreen result={resultOfGame(game)}>
      <div class="stack" role="status">
        {#if arrival}
          <Arrived {arrival} />
        {:else if task.problem}
          <p class="problem">{task.problem}</p>
        {/if}
      </div>
      {#snippet actions()}
        {#if arrival}
          <a class="button" href="#/season"><Icon name="trophy" />{t("pad-season")}</a>
        {:else}
          <button type="button" class="button primary" onclick={add}><Icon name="plus" />{t("pad-shared-add")}</button>
        {/if}
      {/snippet}
    </EndScreen>
  {:else}
    <section class="panel stack">
      <p class="problem">{found}</p>
      <a class="button primary" href="#/">{t("pad-title")}</a>
    </section>
  {/if}
</Page>
