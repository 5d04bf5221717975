<!-- @component What this device may do for one seat. -->
<script lang="ts">
  import { overdue } from "../../club/slow/pace";
  import { t } from "../../lib/platform/i18n.svelte";
  import { go } from "../../lib/platform/router.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Choice from "../../lib/ui/Choice.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { attempt } from "../../lib/ui/task.svelte";
  import { isOnlyHere } from "../../net/device/status.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import type { Schemas, SeatView, TableView } from "../../net/types";
  import { changePlayer, removePlayer } from "../actions";
  import NameForm from "../NameForm.svelte";
  import { LEVELS, levelName, mayGetStandIn, othersPlayOn } from "../seats";
  import SeatLink from "./SeatLink.svelte";

  interface Props {
    session: TableSession;
    view: TableView;
    player: SeatView;
    onclose: () => void;
  }
  const { session, view, player, onclose }: Props = $props();
  const { name } = $derived(player);
  const { host } = $derived(session);
  const own = $derived(session.own(player));
  // Whoever holds the role for an absent host can take nothing from them.
  const hasSay = $derived(host && (player.host || !player.owner));
  const inLobby = $derived(view.phase === "lobby");
  const inPlay = $derived(!inLobby && view.phase !== "finished");
  let step = $state<"rename" | "carry" | "drop" | "reissue" | "remove" | null>(null);
  let newToken = $state("");

  async function change(what: Schemas["PlayerChange"], by = own ?? host ?? session.seats[0]) {
    if (await changePlayer(by, player, what)) onclose();
  }

  async function rename(name: string) {
    await (own ?? host)?.send("PATCH tables/{code}/players/{player}", { player: player.id, body: { name } });
    onclose();
  }

  async function reissue() {
    newToken = (await host?.send("POST tables/{code}/players/{player}/link", { player: player.id }))?.token ?? "";
  }

  function dropFromDevice() {
    if (own) session.dropSeat(own.token);
    if (session.shared) onclose();
    else go("/");
  }

  async function remove() {
    if (!own) await removePlayer(host, player);
    else if (inLobby) await attempt(session.leaveLobby(own).then((stillSeated) => stillSeated || go("/")));
    else if (await removePlayer(own, player)) session.shared ? onclose() : go("/");
  }
</script>

{#if newToken}
  <SeatLink code={view.code} token={newToken} {name} {onclose} />
{:else if step === "carry" && own}
  <SeatLink code={view.code} token={own.token} {name} {onclose}>
    <Button icon="close" label={t("together-drop")} look="danger" onclick={() => (step = "drop")} />
  </SeatLink>
{:else if step === "rename"}
  <Dialog title={t("together-rename")} {onclose}>
    <NameForm label={t("together-name")} action={t("together-save")} {name} onsubmit={rename} />
  </Dialog>
{:else}
  <Dialog title={name} {onclose}>
    <div class="stack entries options">
      {#if player.bot}
        <Choice
          label={t("together-level")}
          options={LEVELS}
          nameOf={levelName}
          value={player.bot}
          onchange={(bot) => changePlayer(host, player, { bot })}
        />
      {/if}
      {#if inLobby}
        <Button icon="pencil" label={t("together-rename")} onclick={() => (step = "rename")} />
      {/if}
      {#if own && !player.member && !isOnlyHere(view.code)}
        <Button icon="phone" label={t("together-carry")} onclick={() => (step = "carry")} />
      {/if}
      {#if own && player.program && (inLobby || inPlay)}
        <Button icon="cards" label={t("together-no-program")} onclick={() => change({ program: false })} />
      {/if}
      {#if inPlay && own && player.stand_in}
        <Button icon="cards" label={t("together-take-back")} onclick={() => change({ stand_in: false })} />
      {:else if (own || player.away || overdue(view, view.seats.indexOf(player))) && mayGetStandIn(view, player)}
        <Button icon="bot" label={t("together-stand-in")} onclick={() => change({ stand_in: true })} />
      {/if}
      {#if host && !player.bot && !player.host}
        <Button icon="home" label={t("together-make-host")} onclick={() => change({ host: true }, host)} />
      {/if}
      {#if hasSay && !player.bot && !player.member && !own && !isOnlyHere(view.code)}
        <Button icon="link" label={t("together-reissue")} onclick={() => (step = "reissue")} />
      {/if}
      {#if own && (inLobby || inPlay) && othersPlayOn(view, player)}
        <Button icon="close" label={t("together-leave")} look="danger" onclick={() => (step = "remove")} />
      {:else if !own && hasSay && inLobby}
        <Button
          icon="trash"
          label={t("together-remove")}
          look="danger"
          onclick={player.bot ? remove : () => (step = "remove")}
        />
      {/if}
    </div>
  </Dialog>
{/if}

{#if step === "reissue"}
  <Confirm
    title={t("together-reissue")}
    text={t("together-reissue-text", { name })}
    yes={t("together-reissue-yes")}
    onyes={reissue}
    onclose={() => (step = null)}
  />
{:else if step === "drop"}
  <Confirm
    title={t("together-drop")}
    text={t("together-drop-text")}
    danger
    onyes={dropFromDevice}
    onclose={() => (step = null)}
  />
{:else if step === "remove"}
  <Confirm
    title={t(own ? "together-leave" : "together-remove")}
    text={t(inLobby ? "together-remove-text" : "together-leave-text", { name })}
    danger
    onyes={remove}
    onclose={() => (step = null)}
  />
{/if}
