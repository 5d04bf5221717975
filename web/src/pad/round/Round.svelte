<!-- @component The round in play: one tap for each bid, one for each result, and one to accept. -->
<script lang="ts">
  import { tick } from "svelte";
  import { signed, t } from "../../lib/platform/i18n.svelte";
  import { useShortcuts } from "../../lib/platform/shortcuts.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Grasshopper from "../../lib/ui/Grasshopper.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { announce } from "../../lib/ui/notify.svelte";
  import {
    acceptRound,
    type Cell,
    dealerOf,
    finishedRound,
    forbiddenIn,
    isFilled,
    markTrick,
    nextCell,
    type PadGame,
    resultOfGame,
    rulesOf,
    seatsOf,
    withCell,
  } from "../game/game";
  import { sum } from "../game/rules";
  import { lastRound } from "../game/seating";
  import { change } from "../game/store";
  import Deal from "./Deal.svelte";
  import Keypad from "./Keypad.svelte";
  import Rows from "./Rows.svelte";
  import Takers from "./Takers.svelte";
  import {
    balanceOf,
    cellName,
    dealerText,
    dealText,
    isBlind,
    leaderText,
    mismatchOf,
    question,
    sizeOf,
  } from "./words";

  const { game }: { game: PadGame } = $props();
  const size = $derived(sizeOf(game));
  const isLast = $derived(game.rounds.length === lastRound(game));
  const totals = $derived(resultOfGame(game).totals);
  const seats = $derived(seatsOf(game));
  const bidsIn = $derived(isFilled(game.open.bids, seats));
  const taken = $derived(sum(game.open.tricks));

  /** A cell that was tapped, to write in out of turn. It holds until the game next changes. */
  let picked = $state<{ cell: Cell; at: string } | null>(null);
  const chosen = $derived(picked?.at === game.updatedAt ? picked.cell : null);
  const counting = $derived(game.marking && bidsIn && taken < size);
  const cursor = $derived(chosen ?? (counting ? null : nextCell(game)));
  const finished = $derived(cursor ? null : finishedRound(game.open, size, seats));
  const barred = $derived.by(() => {
    const isDealers = cursor?.column === "bids" && cursor.seat === dealerOf(game, game.rounds.length);
    const bid = isDealers ? forbiddenIn(game, game.open, game.rounds.length) : null;
    return bid === null ? null : { bid, why: t("house-forbidden", { bid, size }) };
  });
  let insisting = $state(false);
  const prompt = $derived.by(() => {
    if (cursor) return question(game, cursor);
    if (counting) return t("pad-ask-taker", { number: taken + 1, size });
    return finished ? t("pad-tricks-add-up") : t("pad-tricks-do-not-add-up");
  });
  const mood = $derived(finished ? "cheer" : cursor || counting ? (bidsIn ? "happy" : "think") : "oops");
  let dock = $state<HTMLElement>();

  const focusKeys = () => dock?.querySelector<HTMLElement>(".keys :is(button, p)")?.focus({ preventScroll: true });

  /** Say what was written and what comes next, and keep a keyboard on the keys. */
  async function goOn(...said: (string | null | undefined | false)[]) {
    await tick();
    if (document.activeElement === document.body) focusKeys();
    announce([...said, prompt, barred?.why].filter(Boolean).join(" – "));
  }

  function write(value: number) {
    if (!cursor || value > size) return;
    const cell = cursor;
    if (!change(game, { open: withCell(game.open, cell, value) })) return;
    picked = null;
    const bidsClosed = cell.column === "bids" && bidsIn;
    goOn(`${cellName(game, cell)} ${value}`, bidsClosed && balanceOf(game)?.text, bidsClosed && leaderText(game));
  }

  function press(value: number) {
    if (value === barred?.bid) insisting = true;
    else write(value);
  }

  function mark(seat: number) {
    if (game.players[seat] === undefined || !change(game, markTrick(game, seat))) return;
    const written = `${cellName(game, { column: "tricks", seat })} ${game.open.tricks[seat]}`;
    goOn(written, counting && game.lead === "winner" && leaderText(game));
  }

  function accept() {
    const wasLast = isLast;
    if (!finished || !change(game, acceptRound(game, finished)) || wasLast) return;
    goOn(dealText(game), isBlind(game) && t("pad-blind-how"), dealerText(game));
  }

  function toggleMarking() {
    if (change(game, { marking: !game.marking })) goOn();
  }

  async function pick(cell: Cell) {
    picked = { cell, at: game.updatedAt };
    await goOn();
    focusKeys();
  }

  function onDigit(key: string) {
    if (cursor) press(Number(key));
    else if (counting) mark(seats[Number(key) - 1]);
  }

  const sayTotals = () => announce(seats.map((seat) => `${game.players[seat]} ${signed(totals[seat])}`).join(", "));

  useShortcuts(() => [
    { keys: [..."0123456789"], shown: "0–9", label: t("pad-key-digits"), run: onDigit },
    { keys: ["x"], label: t("pad-key-ten"), run: () => press(10) },
    { keys: ["n"], label: t("pad-accept"), run: accept },
    { keys: ["t"], label: t("pad-mark-tricks"), run: toggleMarking },
    { keys: ["p"], label: t("pad-key-totals"), run: sayTotals },
  ]);
</script>

<section class="panel round column">
  <div class="facts"><Deal {game} /></div>
  <div class="rows">
    <Rows
      rules={rulesOf(game)}
      players={game.players}
      {seats}
      draft={game.open}
      {cursor}
      {counting}
      {totals}
      onpick={pick}
    />
  </div>
  <div class="spare">
    <div><Grasshopper {mood} /></div>
  </div>
  <div class="dock" bind:this={dock}>
    <div class="ask abreast">
      <p>
        {prompt}
        {#if barred}
          <small class="muted">{barred.why}</small>
        {/if}
      </p>
      {#if bidsIn && !chosen && (cursor || counting)}
        <button
          type="button"
          class={["button small", { sunny: game.marking }]}
          aria-pressed={game.marking}
          onclick={toggleMarking}
        >
          {t("pad-mark-tricks")}
        </button>
      {/if}
    </div>
    <div class="keys column">
      {#if cursor}
        {const wanted = $derived(cursor.column === "tricks" ? game.open.bids[cursor.seat] : null)}
        <Keypad label={prompt} {size} {wanted} {barred} onpick={press} />
      {:else if counting}
        <Takers label={prompt} players={game.players} {seats} onpick={mark} />
      {:else if finished}
        <button type="button" class="button sunny big accept" onclick={accept}>
          <Icon name="check" />{isLast ? t("pad-accept-last") : t("pad-accept")}
        </button>
      {:else}
        <p class="problem" role="alert" tabindex="-1">{mismatchOf(game.open, size, seats)}</p>
      {/if}
    </div>
  </div>
</section>
{#if insisting && barred && cursor}
  {const { bid } = $derived(barred)}
  <Confirm
    title={t("house-forbidden-title", { name: game.players[cursor.seat], bid })}
    text="{t("house-uneven-about")} {t("house-forbidden-played")}"
    yes={t("house-forbidden-write")}
    onyes={() => write(bid)}
    onclose={() => (insisting = false)}
  />
{/if}

<style>
  .round {
    --keys: clamp(5.9rem, 18dvh, 9.5rem);
    --room: calc(min(100dvh, 51rem) - var(--keys) - 17.5rem);
    grid-template-rows: auto auto 1fr auto;
    gap: clamp(0.1rem, 2dvh - 0.55rem, 0.6rem) 1rem;
    padding: clamp(0.5rem, 1.6dvh, 1rem) clamp(0.5rem, 2.5vw, 1.1rem);
  }
  .rows {
    container-type: inline-size;
  }
  /* The grasshopper watches from whatever room the players leave. */
  .spare {
    position: relative;
    container-type: size;
  }
  .spare div {
    display: none;
    position: absolute;
    right: 0.5rem;
    bottom: 0;
    width: min(100cqh, 8rem);
    scale: -1 1;
  }
  @container (min-height: 3.5rem) {
    .spare div {
      display: block;
    }
  }
  .ask {
    gap: 0.5rem;
    justify-content: space-between;
    min-height: 2.4rem;
    padding-bottom: 0.2rem;
  }
  .ask p {
    min-width: 0;
    font: 700 clamp(1rem, 2.6dvh, 1.3rem) / 1.05 var(--font-display);
  }
  .ask small {
    display: block;
    font: 700 0.8rem / 1.15 var(--font);
  }
  .ask .button {
    flex: none;
    max-width: 40%;
    min-height: 1.9rem;
    padding: 0.1rem 0.6rem;
    font-size: 0.78rem;
  }
  .keys {
    min-height: var(--keys);
  }
  .accept {
    margin-bottom: 0.2rem;
  }
  .problem {
    display: grid;
    align-items: center;
    padding-block: 0.2rem;
    line-height: 1.25;
    outline: none;
  }
  /* A phone on its side: the players to the left, the keys to the right. */
  @media (max-height: 31.99rem) and (min-width: 33rem) {
    .round {
      --keys: clamp(5.4rem, 28dvh, 9rem);
      --room: calc(100dvh - 10rem);
      grid-template-rows: auto 1fr auto;
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      padding-block: 0.4rem;
    }
    .rows {
      grid-area: 1 / 1 / 4;
    }
  }
</style>
