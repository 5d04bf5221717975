<!-- @component A started game: the table, joined to this device's seats and to the other people. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import DailyResult from "../../coach/DailyResult.svelte";
  import HintBubble from "../../coach/HintBubble.svelte";
  import HintButton from "../../coach/HintButton.svelte";
  import { Hints } from "../../coach/hints.svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { go } from "../../lib/platform/router.svelte";
  import { useShortcuts } from "../../lib/platform/shortcuts.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { attempt } from "../../lib/ui/task.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import type { Move, TableView } from "../../net/types";
  import { rescueFocus } from "../../table/focus";
  import Table from "../../table/Table.svelte";
  import { rematch, saveRecord } from "../actions";
  import Offline from "../Offline.svelte";
  import { peopleAt } from "../seats";
  import Badges from "./Badges.svelte";
  import Bubble from "./Bubble.svelte";
  import Curtain from "./Curtain.svelte";
  import { HotSeat } from "./hotseat.svelte";
  import PlayersDialog from "./PlayersDialog.svelte";
  import ReactionPicker from "./ReactionPicker.svelte";
  import { useReactions } from "./reactions.svelte";
  import Waiting from "./Waiting.svelte";

  const props: { session: TableSession; view: TableView } = $props();
  const session = untrack(() => props.session);
  const hotSeat = new HotSeat(session);
  const saying = useReactions(session);
  const { seat, handHidden } = $derived(hotSeat);
  const view = $derived(seat?.view ?? props.view);
  const othersElsewhere = $derived(seat !== undefined && peopleAt(view).length > session.seats.length);
  const next = $derived(
    seat && hotSeat.caughtUp && hotSeat.due === seat
      ? { seat: seat.view.seat, name: view.seats[seat.view.seat].name }
      : undefined,
  );
  const hints = new Hints(() => ({ view, token: seat?.token, inSight: hotSeat.caughtUp && !handHidden }));
  const bigScreen = new MediaQuery("(min-aspect-ratio: 6 / 5) and (min-height: 540px)");
  const onTv = $derived(!seat && bigScreen.current);
  let dialog = $state<"players" | "reactions" | null>(null);

  function move(move: Move) {
    if (!handHidden) hotSeat.open();
    return attempt(seat?.move(move, view.version));
  }

  function closeDialog() {
    dialog = null;
    // The menu that opened it is gone, and cannot take the focus back.
    requestAnimationFrame(rescueFocus);
  }

  const takeBack = () => attempt(seat?.send("POST", "/take-back", { version: view.version }));

  // The TV follows a rematch once it has shown the end, so that nobody has to get up from the sofa.
  $effect(() => {
    if (!seat && view.rematch && hotSeat.caughtUp) go(`/tv/${view.rematch}`, { replace: true });
  });

  useShortcuts(() => [
    ...(seat ? [{ keys: ["p"], label: t("together-players"), run: () => (dialog = "players") }] : []),
    ...(othersElsewhere ? [{ keys: ["r"], label: t("together-react"), run: () => (dialog = "reactions") }] : []),
  ]);
</script>

<svelte:document onvisibilitychange={() => hotSeat.close()} />

{#snippet review()}
  <a class="button" href="#/review/table/{view.code}/{view.seat ?? ""}"><Icon name="chart" />{t("start-review")}</a>
{/snippet}

{#snippet notices()}
  <Offline {session} />
  {#if view.phase !== "finished"}
    <Waiting {session} {view} />
  {/if}
{/snippet}

<Table
  {view}
  hideHand={handHidden}
  suggested={hints.suggested}
  bidNotes={hints.bidNotes}
  onmove={move}
  onundo={seat && peopleAt(view).length === 1 ? takeBack : undefined}
  onrematch={seat && !view.rematch ? () => attempt(rematch(session)) : undefined}
  ondownload={() => attempt(session.record().then(saveRecord))}
  onshow={(frame) => (hotSeat.caughtUp = frame.live)}
>
  {#snippet badge(number)}
    <Badges {session} {view} seat={number} />
  {/snippet}
  {#snippet bubble(number)}
    {#if saying[number]}
      {#key saying[number].id}
        <Bubble reaction={saying[number].reaction} />
      {/key}
    {/if}
  {/snippet}
  {#snippet tools()}
    <HintButton {hints} />
    {#if othersElsewhere}
      <IconButton icon="smile" label={t("together-react")} onclick={() => (dialog = "reactions")} />
    {/if}
  {/snippet}
  {#snippet menu(close)}
    {#if seat}
      <button
        type="button"
        class="button"
        onclick={() => {
          close();
          dialog = "players";
        }}
      >
        <Icon name="people" />{t(session.host ? "together-players-and-host" : "together-players")}
      </button>
    {/if}
    {#if view.sheet.length}
      {@render review()}
    {/if}
  {/snippet}
  {#snippet guide()}
    {#if !onTv}
      {@render notices()}
    {/if}
    <HintBubble {hints} />
  {/snippet}
  {#snippet cover()}
    {#if handHidden}
      <Curtain {next} onopen={() => hotSeat.open()} />
    {/if}
  {/snippet}
  {#snippet endExtra()}
    <DailyResult {view} />
  {/snippet}
  {#snippet endActions()}
    {#if seat && view.rematch}
      <button type="button" class="button sunny big" onclick={() => attempt(rematch(session))}>
        <Icon name="again" />{t("together-rematch-join")}
      </button>
    {/if}
    {#if seat}
      {@render review()}
      <button type="button" class="button" onclick={() => (dialog = "players")}>
        <Icon name="people" />{t("together-players")}
      </button>
    {/if}
  {/snippet}
</Table>
{#if onTv}
  <aside>{@render notices()}</aside>
{/if}

{#if dialog === "players"}
  <PlayersDialog {session} {view} onclose={closeDialog} />
{:else if dialog === "reactions" && seat}
  <ReactionPicker by={seat} onclose={closeDialog} />
{/if}

<style>
  /* In the free corner beside the mat, which then keeps its size. */
  aside {
    position: fixed;
    bottom: 0.8em;
    left: 0.6em;
    display: grid;
    gap: 0.5em;
    width: 10.5em;
    font-size: calc(0.43rem + 1.55vmin);
  }
</style>
