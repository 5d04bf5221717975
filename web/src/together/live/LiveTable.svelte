<!-- @component A started game: the table, joined to this device's seats and to the other people. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import ChallengeResult from "../../challenge/ChallengeResult.svelte";
  import SendChallenge from "../../challenge/SendChallenge.svelte";
  import ClubPodium from "../../club/ClubPodium.svelte";
  import SlowTable from "../../club/slow/SlowTable.svelte";
  import Uncredited from "../../club/Uncredited.svelte";
  import { useReviewAhead } from "../../coach/ahead.svelte";
  import DailyResult from "../../coach/DailyResult.svelte";
  import HintBubble from "../../coach/HintBubble.svelte";
  import HintButton from "../../coach/HintButton.svelte";
  import { Hints } from "../../coach/hints.svelte";
  import { moveName } from "../../coach/words";
  import { challenges } from "../../history/shelves";
  import { t } from "../../lib/platform/i18n.svelte";
  import { release } from "../../lib/platform/release";
  import { settings } from "../../lib/platform/settings.svelte";
  import { useShortcuts } from "../../lib/platform/shortcuts.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { attempt, Task } from "../../lib/ui/task.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import type { Move, TableView } from "../../net/types";
  import ProgressLink from "../../progress/ProgressLink.svelte";
  import RatingResult from "../../progress/RatingResult.svelte";
  import type { Frame } from "../../table/frames";
  import Table from "../../table/Table.svelte";
  import { rematch, saveRecord } from "../actions";
  import ShareResult from "../links/ShareResult.svelte";
  import Offline from "../Offline.svelte";
  import { lastMoveOf, peopleAt } from "../seats";
  import Badges from "./Badges.svelte";
  import Bubble from "./Bubble.svelte";
  import Curtain from "./Curtain.svelte";
  import { HotSeat } from "./hotseat.svelte";
  import PlayersDialog from "./PlayersDialog.svelte";
  import ReactionPicker from "./ReactionPicker.svelte";
  import { useReactions } from "./reactions.svelte";
  import { noteShown, unseenSummary, useFairClock, useRematchOnTv } from "./shown.svelte";
  import Waiting from "./Waiting.svelte";

  const props: { session: TableSession; view: TableView } = $props();
  const session = untrack(() => props.session);
  const hotSeat = new HotSeat(session);
  const saying = useReactions(session);
  const { seat, handHidden } = $derived(hotSeat);
  const view = $derived(seat?.view ?? props.view);
  const seatsHere = $derived(session.seats.map((each) => each.view.seat));
  const inCompany = $derived(peopleAt(view).length > 1);
  const inEvening = $derived(view.kind === "evening");
  const othersElsewhere = $derived(seat !== undefined && peopleAt(view).length > session.seats.length);
  const next = $derived.by(() => {
    const own = hotSeat.next?.view;
    return own && { seat: own.seat, name: own.seats[own.seat].name, due: own.legal_moves.length > 0 };
  });
  const hints = new Hints(() => ({ view, token: seat?.token, inSight: hotSeat.caughtUp && !handHidden }));
  const bigScreen = new MediaQuery("(min-aspect-ratio: 6 / 5) and (min-height: 540px)");
  const onTv = $derived(!seat && bigScreen.current);
  let dialog = $state<"players" | "reactions" | "take-back" | null>(null);
  let frame = $state.raw<Frame>();
  const round = $derived(frame?.round.number ?? view.round);
  const unseen = untrack(() => unseenSummary(view));

  function show(shown: Frame) {
    frame = shown;
    hotSeat.caughtUp = shown.live;
    noteShown(view, shown);
    if (seat && shown.stage === "end" && !settings.tutorialOffered) settings.tutorialOffered = true;
  }

  useReviewAhead(session);
  useFairClock(
    () => hotSeat.due,
    () => hotSeat.caughtUp && view.version === session.view?.version,
  );
  useRematchOnTv(
    () => view,
    () => !seat && frame?.stage === "end",
  );

  /** A shared table has turned to the next player by the time that a slip is noticed. */
  const slip = $derived(lastMoveOf(props.view, seatsHere));
  const undoer = $derived(session.seats.find((each) => each.view.seat === slip?.seat) ?? seat);
  const undoText = $derived(
    [
      slip &&
        session.shared &&
        t("together-undo-move", { name: view.seats[slip.seat].name, move: moveName(slip.move) }),
      inCompany && t("together-undo-asks"),
      t("table-undo-warning"),
    ]
      .filter(Boolean)
      .join(" "),
  );
  const undoing = new Task();

  function move(move: Move) {
    if (!handHidden) hotSeat.open();
    return attempt(seat?.move(move, view.version));
  }

  function takeBack() {
    const route = inCompany ? "POST tables/{code}/propose-take-back" : "POST tables/{code}/take-back";
    return undoing.run(() => attempt(undoer?.send(route, { body: { version: undoer.view.version } })));
  }

  /** The first time, it says what that costs. */
  function undo() {
    if (view.practice) void takeBack();
    else dialog = "take-back";
  }

  const closeDialog = () => (dialog = null);

  useShortcuts(() => [
    ...(seat ? [{ keys: ["p"], label: t("together-players"), run: () => (dialog = "players") }] : []),
    ...(othersElsewhere ? [{ keys: ["r"], label: t("together-react"), run: () => (dialog = "reactions") }] : []),
  ]);
</script>

<svelte:document onvisibilitychange={() => hotSeat.close()} />

{#snippet review()}
  {#if !inEvening}
    <a class="button" href="#/review/table/{view.code}/{view.seat ?? ""}"><Icon name="chart" />{t("start-review")}</a>
  {/if}
{/snippet}

{#snippet notices()}
  <Offline {session} />
  {#if view.phase !== "finished"}
    <Waiting {session} {view} {round} />
    {#if seat && view.pace === "slow"}
      <SlowTable {session} {view} />
    {/if}
  {/if}
{/snippet}

<Table
  {view}
  hideHand={handHidden}
  suggested={hints.suggested}
  bidNotes={hints.bidNotes}
  onmove={move}
  seatsHere={seat && seatsHere}
  {unseen}
  onundo={seat && !inEvening && view.kind !== "challenge" ? undo : undefined}
  canUndo={undoer?.view.can_take_back || undoer?.view.can_propose_take_back}
  onrematch={seat && !view.rematch && !inEvening ? () => attempt(rematch(session)) : undefined}
  ondownload={inEvening ? undefined : () => attempt(session.record().then(saveRecord))}
  onshow={show}
>
  {#snippet badge(number)}
    <Badges {session} {view} seat={number} live={hotSeat.caughtUp} />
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
    {#if view.club && view.evening}
      <a class="button" href="#/evening/{view.evening}/{view.club}"><Icon name="moon" />{t("evening-title")}</a>
    {:else if view.club}
      <a class="button" href="#/club/{view.club}"><Icon name="trophy" />{t("club-title")}</a>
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
  {#snippet endFirst()}
    <ChallengeResult code={view.code} />
    <DailyResult {view} />
  {/snippet}
  {#snippet endExtra()}
    <Uncredited {view} />
    <RatingResult code={view.code} />
    {#if seat && release.server}
      <ClubPodium {view} seat={seat.view.seat} token={seat.token} />
    {/if}
  {/snippet}
  {#snippet endActions()}
    {#if seat && view.rematch}
      <button type="button" class="button sunny big" onclick={() => attempt(rematch(session))}>
        <Icon name="again" />{t("together-rematch-join")}
      </button>
    {/if}
    {#if seat}
      {@render review()}
      {#if !challenges.get(view.code)?.rival}
        <SendChallenge code={view.code} />
      {/if}
    {/if}
  {/snippet}
  {#snippet endMore()}
    {#if seat}
      <ShareResult code={view.code} />
      <ProgressLink name={view.seats[seat.view.seat].name} />
      <Button icon="people" label={t("together-players")} onclick={() => (dialog = "players")} />
    {/if}
  {/snippet}
</Table>
{#if onTv}
  <aside>{@render notices()}</aside>
{/if}

{#if dialog === "players"}
  <PlayersDialog {session} {view} {round} onclose={closeDialog} />
{:else if dialog === "take-back"}
  <Confirm
    title={t("table-undo")}
    text={undoText}
    yes={t(inCompany ? "together-undo-yes" : "table-undo-yes")}
    onyes={takeBack}
    onclose={closeDialog}
  />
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
