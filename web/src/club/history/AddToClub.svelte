<!-- @component On a podium: adding the game to this device's clubs, or founding one with its players. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { usePolling } from "../../lib/platform/polling.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import FoundForm from "../members/FoundForm.svelte";
  import Row from "../Row.svelte";
  import { knownClubs } from "../store";
  import { fingerprintOf, offer, offerOf, sendWaiting } from "./waiting";

  interface Props {
    id: string;
    /** The people who played. */
    names: string[];
    ownName?: string;
    /** The game's record or sheet. */
    text: string;
  }
  const { id, names, ownName, text }: Props = $props();
  const file = $derived(new TextEncoder().encode(text));
  const clubs = $derived(knownClubs());
  let founding = $state(false);

  function add(club: string): Promise<void> {
    offer(club, names.join(", "), file, id);
    return sendWaiting();
  }

  // The pad is a page of its own.
  const linkTo = (club: string) => `${/pad(\.html)?$/.test(location.pathname) ? "./" : ""}#/club/${club}`;

  async function keep(club: string) {
    await add(club);
    location.assign(linkTo(club));
  }

  // A correction follows the game into every club that has it.
  $effect(() => {
    const now = fingerprintOf(file);
    const outdated = clubs.filter((club) => (offerOf(club.id, id)?.fingerprint ?? now) !== now);
    untrack(() => outdated.map((club) => add(club.id)));
  });
  usePolling(sendWaiting);
</script>

{#each clubs as club (club.id)}
  {const offered = $derived(offerOf(club.id, id))}
  {#if offered}
    <Row
      sign={offered.problem ? "close" : offered.bytes === null ? "check" : "clock"}
      title={club.name}
      notes={[offered.problem ?? t(offered.bytes === null ? "club-game-counts" : "club-game-waits")]}
      href="{linkTo(club.id)}/history"
    />
  {:else}
    <Button icon="plus" label={t("club-add-to", { club: club.name })} look="no-print" onclick={() => add(club.id)} />
  {/if}
{:else}
  {#if names.length > 1}
    <Row sign="people" title={t("club-keep")} notes={[t("club-keep-about")]} onclick={() => (founding = true)} urgent />
  {/if}
{/each}

{#if founding}
  <Dialog title={t("club-keep")} onclose={() => (founding = false)} stack>
    <FoundForm name={ownName} onfound={keep} />
  </Dialog>
{/if}
