<!-- @component Why the game is waiting, or a bot plays for you, with the button that resolves it. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import type { IconName } from "../../lib/ui/icons";
  import type { TableSession } from "../../net/session.svelte";
  import type { TableView } from "../../net/types";
  import { changePlayer, changeTable } from "../actions";
  import { address } from "../links/address.svelte";
  import InviteButton from "../links/InviteButton.svelte";
  import { hostName } from "../seats";

  const { session, view }: { session: TableSession; view: TableView } = $props();
  const replaced = $derived(view.seats.find((player) => player.stand_in && session.own(player)));
  const awaited = $derived(view.seats.find((player, seat) => seat === view.to_move && player.away && !player.stand_in));
  const missed = $derived(
    !session.offlineMessage && view.seats.some((player) => player.away && !player.left && !session.own(player)),
  );
  const unreachable = $derived(missed && address.info?.can_invite);

  // A restart closes the server to the home network, and that may be why somebody is away.
  $effect(() => {
    if (missed) address.load().catch(() => {});
  });
</script>

{#snippet notice(icon: IconName, text: string, action?: string, onclick?: () => unknown)}
  <div class="panel waiting">
    <p><Icon name={icon} /><span>{text}</span></p>
    {#if action}
      <button type="button" class="button primary" {onclick}>{action}</button>
    {/if}
  </div>
{/snippet}

{#if unreachable}
  <div class="panel waiting">
    <p><span>{t("together-shut-out")}</span></p>
    <InviteButton />
  </div>
{/if}
{#if view.paused && session.host}
  {@render notice("pause", t("together-paused"), t("together-resume"), () => changeTable(session, { paused: false }))}
{:else if view.paused}
  {@render notice("pause", t("together-paused-by", { name: hostName(view) }))}
{:else if replaced}
  {@render notice("bot", t("together-news-stand-in", { name: replaced.name }), t("together-take-back"), () =>
    changePlayer(session.own(replaced), replaced, { stand_in: false }),
  )}
{:else if awaited && !session.own(awaited)}
  {@render notice(
    "moon",
    t("together-news-away", { name: awaited.name }),
    session.seats[0] && t("together-stand-in"),
    () => changePlayer(session.seats[0], awaited, { stand_in: true }),
  )}
{:else if view.ending}
  {@render notice("flag", t("together-ending"))}
{/if}

<style>
  .waiting {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.8em;
    align-items: center;
    justify-content: center;
    padding: 0.4em 0.7em 0.5em;
    border-radius: 1em;
    animation: pop-in 0.25s var(--spring);
  }
  p {
    display: flex;
    gap: 0.4em;
    align-items: center;
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .waiting > :global(.button) {
    min-height: 2.3em;
  }
</style>
