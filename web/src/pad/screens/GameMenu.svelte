<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { go } from "../../lib/platform/router.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { exportCsv } from "../files/csv";
  import { isComplete, isOver, onDay, type PadGame, type Setup, sizesOf } from "../game/game";
  import { misfitWith } from "../game/misfit";
  import { canRedo, change, removePadGame } from "../game/store";
  import ShareGame from "../link/ShareGame.svelte";
  import Seating from "./Seating.svelte";
  import SetupFields from "./SetupFields.svelte";

  const { game, onclose, onredo }: { game: PadGame; onclose: () => void; onredo: () => void } = $props();
  const form = $props.id();
  let setup = $state<Setup | null>(null);
  let fields = $state<SetupFields>();
  let misfit = $state<string | null>(null);
  let day = $state("");
  let showing = $state<"seating" | "link" | "deleting" | null>(null);

  function edit() {
    const { players, firstDealer, maxHand, lead, house } = game;
    setup = { players: [...players], firstDealer, maxHand, lead, house };
    day = game.playedAt?.slice(0, 10) ?? "";
  }

  function save() {
    const checked = fields?.checked();
    misfit = checked ? misfitWith(game, checked) : null;
    if (!checked || misfit) return;
    const endedEarly = game.endedEarly && game.rounds.length < sizesOf(checked).length;
    const dealers = checked.firstDealer === game.firstDealer ? game.dealers : [];
    change(game, { ...checked, dealers, endedEarly, playedAt: onDay(game.playedAt, day) });
    onclose();
  }

  function setEnded(endedEarly: boolean) {
    change(game, { endedEarly });
    onclose();
  }

  function redo() {
    onredo();
    onclose();
  }

  function printSheet() {
    onclose();
    tick().then(() => print());
  }

  function remove() {
    removePadGame(game.id);
    go("/", { replace: true });
  }
</script>

{#if setup}
  <Dialog title={t("pad-edit")} {onclose}>
    <form id={form} class="stack" onsubmit={save}>
      <SetupFields bind:setup bind:this={fields} seated />
      <label class="field">
        {t("pad-paper-date")}
        <input type="date" min="1901-01-01" max="2999-12-31" bind:value={day}>
      </label>
    </form>
    {#snippet actions()}
      {#if misfit}
        <p class="problem" role="alert">{misfit}</p>
      {/if}
      <button type="submit" class="button primary" {form}>{t("pad-save")}</button>
    {/snippet}
  </Dialog>
{:else if showing === "seating"}
  <Seating {game} {onclose} />
{:else if showing === "link"}
  <ShareGame {game} {onclose} />
{:else if showing === "deleting"}
  <Confirm
    title={t("pad-delete")}
    text={t("pad-delete-question")}
    yes={t("pad-delete-yes")}
    danger
    onyes={remove}
    {onclose}
  />
{:else}
  <Dialog title={t("pad-this-game")} {onclose}>
    <div class="stack entries">
      <Button icon="pencil" label={t("pad-edit")} onclick={edit} />
      <Button icon="people" label={t("pad-seating")} onclick={() => (showing = "seating")} />
      {#if canRedo(game)}
        <Button icon="again" label={t("pad-redo")} onclick={redo} />
      {/if}
      {#if isOver(game)}
        <Button icon="link" label={t("pad-share")} onclick={() => (showing = "link")} />
      {/if}
      <Button icon="print" label={t("pad-print")} onclick={printSheet} />
      <Button icon="download" label={t("pad-export")} onclick={() => exportCsv(game)} />
      {#if game.endedEarly}
        <Button icon="play" label={t("pad-resume")} onclick={() => setEnded(false)} />
      {:else if game.rounds.length && !isComplete(game)}
        <Button icon="flag" label={t("pad-end-now")} onclick={() => setEnded(true)} />
      {/if}
      <Button icon="trash" label={t("pad-delete")} look="danger" onclick={() => (showing = "deleting")} />
    </div>
  </Dialog>
{/if}
