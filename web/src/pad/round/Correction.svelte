<!-- @component Corrects an earlier round. The sheet changes only once the tricks add up again. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../../lib/platform/i18n.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { announce } from "../../lib/ui/notify.svelte";
  import { type Cell, finishedRound, isSlip, type PadGame, rulesOf, seatsOf, sizesOf, withCell } from "../game/game";
  import { change, padGame } from "../game/store";
  import Keypad from "./Keypad.svelte";
  import Rows from "./Rows.svelte";
  import { cellName, mismatchOf } from "./words";

  const { game, mending, seat }: { game: PadGame; mending: NonNullable<PadGame["mending"]>; seat: number } = $props();
  const size = $derived(sizesOf(game)[mending.index]);
  const seats = $derived(seatsOf(game, mending.index));
  const finished = $derived(finishedRound(mending, size, seats));
  const sideways = new MediaQuery("(max-height: 31.99rem) and (min-width: 33rem)");
  let cursor = $state<Cell>({ column: "bids", seat: untrack(() => seat) });

  function write(value: number) {
    if (!change(game, { mending: withCell(mending, cursor, value) })) return;
    announce(`${cellName(game, cursor)} ${value}`);
  }

  function save() {
    const { index } = mending;
    const corrected = finished;
    if (!corrected) return;
    const rounds = game.rounds.map((old, each) => (each === index ? corrected : old));
    if (change(game, { rounds, mending: null })) announce(t("pad-corrected", { round: index + 1 }));
  }

  // From the stored game, so that closing works in a tab that is behind, too.
  const cancel = () => change(padGame(game.id) ?? game, { mending: null });
</script>

<Dialog title={t("pad-correct", { round: mending.index + 1 })} onclose={cancel} wide={sideways.current}>
  <div class={["correction column", { sideways: sideways.current }]}>
    <Rows
      rules={rulesOf(game)}
      players={game.players}
      {seats}
      draft={mending}
      {cursor}
      onpick={(cell) => (cursor = cell)}
    />
    <div>
      <p class="ask">{cellName(game, cursor)}</p>
      <Keypad label={cellName(game, cursor)} {size} onpick={write} />
      {#if isSlip(game, mending, mending.index)}
        <p class="muted small-print" role="status">{t("house-slip")}</p>
      {/if}
    </div>
  </div>
  {#snippet actions()}
    {#if finished}
      <button type="button" class="button" onclick={cancel}>{t("ui-cancel")}</button>
      <button type="button" class="button primary" onclick={save}>{t("pad-save")}</button>
    {:else}
      <p class="problem" role="alert">{mismatchOf(mending, size, seats)}</p>
    {/if}
  {/snippet}
</Dialog>

<style>
  .correction {
    --keys: 5.9rem;
    --room: calc(min(100dvh, 42rem) - 23rem);
    gap: 0.35rem;
    container-type: inline-size;
  }
  .sideways {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1rem;
    align-items: start;
  }
  .sideways > div {
    position: sticky;
    top: 0;
  }
  .ask {
    margin-bottom: 0.3rem;
    font: 700 1.05rem / 1.1 var(--font-display);
  }
  .problem {
    flex: 1;
    padding-block: 0.25rem;
    font-size: 0.85rem;
    line-height: 1.3;
  }
</style>
