<!-- @component On a podium: adding the game to this device's clubs, or founding one with its players. -->
<script lang="ts">
  import { gameOf } from "../../history/history";
  import { t } from "../../lib/platform/i18n.svelte";
  import { usePolling } from "../../lib/platform/polling.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import FoundForm from "../members/FoundForm.svelte";
  import type { Seat } from "../members/founding";
  import Row from "../Row.svelte";
  import { knownClubs } from "../store";
  import { offerGame, standingOf } from "./games";
  import { keepUpWithClubs, sendWaiting } from "./waiting";

  interface Props {
    id: string;
    /** The people who played. */
    names: string[];
    ownName?: string;
    seat?: Seat;
    /** Somebody else has founded one for these players. */
    invited?: boolean;
  }
  const { id, names, ownName, seat, invited = false }: Props = $props();
  const clubs = $derived(knownClubs());
  let founding = $state(false);

  function add(club: string): Promise<void> {
    offerGame(club, id);
    return sendWaiting();
  }

  // The pad is a page of its own.
  const linkTo = (club: string) => `${/pad(\.html)?$/.test(location.pathname) ? "./" : ""}#/club/${club}`;

  async function keep(club: string) {
    await add(club);
    location.assign(`${linkTo(club)}/recovery`);
  }

  // A correction follows the game into every club that has it.
  const revision = $derived(gameOf(id)?.revision);
  $effect(() => void (revision && sendWaiting()));
  usePolling(keepUpWithClubs);
</script>

{#each clubs as club (club.id)}
  {const standing = $derived(standingOf(club.id, id))}
  {#if standing}
    {const page = $derived(standing.isTakenOut ? `game/${encodeURIComponent(id)}` : "history")}
    <Row sign={standing.sign} title={club.name} notes={standing.notes} href="{linkTo(club.id)}/{page}" />
  {:else}
    <Button icon="plus" label={t("club-add-to", { club: club.name })} look="no-print" onclick={() => add(club.id)} />
  {/if}
{:else}
  {#if names.length > 1 && !invited}
    <Row sign="people" title={t("club-keep")} notes={[t("club-keep-about")]} onclick={() => (founding = true)} urgent />
  {/if}
{/each}

{#if founding}
  <Dialog title={t("club-keep")} onclose={() => (founding = false)} stack>
    <FoundForm name={ownName} {seat} onfound={keep} />
  </Dialog>
{/if}
