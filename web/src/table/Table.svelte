<!-- @component A whole game on screen. It draws a view at a human pace and reports moves; it knows no server and no rule. -->
<script lang="ts">
  import { type Snippet, tick, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { houseInShort } from "../lib/house/words";
  import { t } from "../lib/platform/i18n.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import { useShortcuts } from "../lib/platform/shortcuts.svelte";
  import IconButton from "../lib/ui/IconButton.svelte";
  import { dropPrivateToasts } from "../lib/ui/notify.svelte";
  import { DOUBLE_TAP_MS } from "../lib/ui/taps";
  import type { Move, TableView } from "../net/types";
  import BidPanel from "./BidPanel.svelte";
  import Facts from "./Facts.svelte";
  import Finale from "./Finale.svelte";
  import { leaveHand, rescueFocus } from "./focus";
  import { type Frame, isBefore, resultAt } from "./frames";
  import Hand from "./Hand.svelte";
  import { commands, type Panel, questions } from "./keys";
  import LiveSheet from "./LiveSheet.svelte";
  import Mat from "./Mat.svelte";
  import { useNarration } from "./narration.svelte";
  import Panels from "./Panels.svelte";
  import Plate from "./Plate.svelte";
  import { usePacer } from "./pacer.svelte";
  import Summary from "./Summary.svelte";
  import type { Seating } from "./seating";
  import { forbiddenInWords, statusOf } from "./words";
  import "./table.css";

  interface Props {
    /** Of a game that has started. Without a seat it is shown for a big screen. */
    view: TableView;
    /** Input is locked until this settles. If no new view follows, the move was not made. */
    onmove?: (move: Move) => unknown;
    onundo?: () => void;
    canUndo?: boolean;
    /** The seats that are played on this screen, if it is shared. */
    seatsHere?: number[];
    /** After a reload, the table begins at the first such frame. */
    unseen?: (frame: Frame) => boolean;
    onrematch?: () => void;
    ondownload?: () => void;
    onshow?: (frame: Frame) => void;
    /** Awaited before a frame is left. */
    gate?: (frame: Frame) => Promise<void> | void;
    /** A frame's pause in milliseconds, in place of the usual one. */
    rest?: (frame: Frame) => number | undefined;
    /** False lets each round's summary pass by itself, with no button. */
    summaries?: boolean;
    hideHand?: boolean;
    suggested?: Move[];
    bidNotes?: Record<number, string>;
    tools?: Snippet;
    menu?: Snippet<[close: () => void]>;
    badge?: Snippet<[seat: number]>;
    bubble?: Snippet<[seat: number]>;
    /** Has room of its own, and covers nothing. */
    guide?: Snippet;
    /** Lies over the hand. */
    cover?: Snippet;
    endActions?: Snippet;
    endMore?: Snippet;
    endFirst?: Snippet;
    endExtra?: Snippet;
  }
  const {
    view,
    onmove,
    onundo,
    canUndo = false,
    seatsHere,
    unseen,
    onshow,
    gate,
    rest,
    summaries = true,
    hideHand = false,
    suggested = [],
    bidNotes = {},
    tools,
    menu,
    badge,
    bubble,
    guide,
    cover,
    ...ending
  }: Props = $props();

  const SIDE_SHEET_ROWS = 20;
  const tvSheetRows = $derived(view.seats.length > 3 ? 5 : 8);
  const roomy = new MediaQuery("(min-width: 1100px) and (min-height: 600px) and (min-aspect-ratio: 3 / 2)");
  let panel = $state<Panel | null>(null);
  let locked = $state(false);

  const seat = $derived(view.seat);
  const here = $derived(seatsHere ?? (seat === null ? [] : [seat]));
  const nobodyWaits = $derived(
    !view.clock &&
      here.some((each) => !view.seats[each].stand_in) &&
      view.seats.every((each, index) => each.bot || here.includes(index)),
  );
  const pacer = usePacer({
    view: () => view,
    unseen: untrack(() => unseen),
    holdsSummary: () => summaries && seat !== null && nobodyWaits,
    awaited: () => seat !== null && !nobodyWaits && !gate,
    gate: (shown) => gate?.(shown),
    rest: (shown) => rest?.(shown),
  });
  const frame = $derived(pacer.frame);
  const live = $derived(frame.live);
  const over = $derived(frame.stage === "end");
  const hand = $derived(hideHand ? frame.hand.map(() => null) : frame.hand);
  const myTurn = $derived(live && view.legal_moves.length > 0);
  const due = $derived(myTurn && !hideHand ? (frame.stage === "bidding" ? "bid" : "card") : "");
  /** While a shared device hides the hand, nobody is called "you". */
  const told = $derived(hideHand ? { ...view, seat: null } : view);
  const status = $derived(statusOf(told, frame));
  const forbidden = $derived(forbiddenInWords(frame));
  const rule = $derived(forbidden || t(frame.round.blind ? "table-blind-rule" : `ui-lead-${view.rules.lead}`));
  /** Nobody taps a big screen. */
  const house = $derived(seat === null ? houseInShort(view.rules).join(" · ") : "");
  const asks = $derived(questions(told, frame, hand));

  /** One move at a time, even where the answer comes sooner than a second finger or a second Enter. */
  async function move(chosen: Move): Promise<void> {
    if (locked) return;
    locked = true;
    await Promise.allSettled([
      (async () => onmove?.(chosen))(),
      new Promise((done) => setTimeout(done, DOUBLE_TAP_MS)),
    ]);
    locked = false;
  }

  /** A press skips a pause, but not the summary. */
  const pressMat = () => frame.stage === "summary" || pacer.hurry();

  const open = (next: Panel) => (panel = next);
  const undo = () => canUndo && onundo?.();

  useShortcuts(() => (over ? [] : [...commands(open, pacer.hurry, onundo && undo), ...asks]));
  useNarration({ position: () => pacer.position, myTurn: () => myTurn, scene: () => ({ view: told, frame, hand }) });

  $effect(() => {
    void [pacer.position, live, seat];
    untrack(() => onshow?.(frame));
  });

  let before = untrack(() => pacer.position);
  $effect(() => {
    if (due === "bid" && isBefore(pacer.position, before)) leaveHand();
    before = pacer.position;
    tick().then(rescueFocus);
  });

  $effect(() => {
    if (hideHand) dropPrivateToasts();
  });

  $effect(() => {
    if (!over)
      document.title = t("ui-page-title", {
        title: myTurn ? t("table-your-turn") : t("table-round-number", { round: frame.round.number }),
      });
  });
</script>

{#snippet bidPanel(seating: Seating)}
  <BidPanel
    legal={view.legal_moves}
    forbidden={frame.round.forbidden_bid}
    whyNot={forbidden}
    {seating}
    {locked}
    {suggested}
    notes={bidNotes}
    onbid={move}
  />
{/snippet}

{#if over}
  <div class="table" data-stage="end" data-live="true" data-turn="">
    <Finale {view} {here} result={resultAt(view, frame)} {...ending} />
  </div>
{:else}
  <main
    class={["table", "in-play", { watching: seat === null, large: settings.largeCards }]}
    data-stage={frame.stage}
    data-round={frame.round.number}
    data-live={live}
    data-turn={locked ? "" : due}
    onfocusin={rescueFocus}
  >
    <h1 class="sr-only">{t("ui-app-name")}</h1>
    <div class="top-bar">
      <IconButton icon="menu" label={t("table-menu")} onclick={() => open("menu")} />
      <Facts {view} {frame} onrules={() => open("rules")} />
      <IconButton icon="sheet" label={t("ui-sheet")} onclick={() => open("sheet")} />
    </div>
    <div class="guide">{@render guide?.()}</div>
    <Mat {view} {frame} {badge} {bubble} middle={due === "bid" ? bidPanel : undefined} onhurry={pressMat} />
    <p class={["status", { mine: myTurn }]} tabindex="-1">
      <b>{status}</b>
      <small>{rule}{view.practice ? ` · ${t("table-practice")}` : ""}</small>
      {#if house}
        <small>{house}</small>
      {/if}
    </p>
    {#if seat !== null}
      <Hand cards={hand} {frame} due={due === "card"} {locked} whyNot={view.why_not} {suggested} onplay={move} />
      <div class="dock">
        <div class="own-plate"><Plate {view} {frame} {seat} shape="wide" {badge} {bubble} /></div>
        <div class="own-tools">
          <IconButton icon="eye" label={t("table-last-trick")} onclick={() => open("last-trick")} />
          {#if onundo}
            <IconButton icon="undo" label={t("table-undo")} aria-disabled={!canUndo} onclick={undo} />
          {/if}
        </div>
        <div class="more-tools">{@render tools?.()}</div>
      </div>
      <div class="cover">{@render cover?.()}</div>
    {/if}
    {#if frame.stage === "summary"}
      <Summary {view} {here} round={frame.round.number} onnext={summaries && seat !== null ? pacer.hurry : undefined} />
    {/if}
    {#if roomy.current}
      <aside class="side-sheet" aria-label={t("ui-sheet")} style:--players={view.seats.length}>
        <LiveSheet {view} {frame} most={seat === null ? tvSheetRows : SIDE_SHEET_ROWS} />
      </aside>
    {/if}
    <!-- For screen readers on touch screens, which have no shortcuts. -->
    <div class="sr-only">
      {#each asks as { label, run } (label)}
        <button type="button" tabindex="-1" onclick={() => run("")}>{label}</button>
      {/each}
    </div>
  </main>
  <Panels bind:panel view={told} {frame} {menu} />
{/if}
