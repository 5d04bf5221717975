<!-- @component Why the game is waiting, or a bot plays for you, with the button that resolves it. -->
<script lang="ts">
  import { duration, overdue } from "../../club/slow/pace";
  import { listOf, t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import type { IconName } from "../../lib/ui/icons";
  import { attempt } from "../../lib/ui/task.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import type { TableView } from "../../net/types";
  import { answerProposal, changePlayer } from "../actions";
  import { address } from "../links/address.svelte";
  import InviteButton from "../links/InviteButton.svelte";
  import { mayGetStandIn, proposalText } from "../seats";

  /** `round` is the one on screen. */
  const { session, view, round }: { session: TableSession; view: TableView; round: number } = $props();
  const player = $derived(session.seats[0]);
  const replaced = $derived(view.seats.filter((each) => each.stand_in && session.own(each)));
  const needed = $derived(view.proposal?.undecided ?? []);
  const awaited = $derived(
    view.seats.find(
      (each, seat) => [view.to_move, ...needed].includes(seat) && each.away && !each.stand_in && !session.own(each),
    ),
  );
  const waited = $derived(view.to_move === null ? null : overdue(view, view.to_move));
  const mover = $derived(view.seats[view.to_move ?? 0]);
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
      <Button label={action} look="primary" {onclick} />
    {/if}
  </div>
{/snippet}

{#if unreachable}
  <div class="panel waiting">
    <p><span>{t("together-shut-out")}</span></p>
    <InviteButton />
  </div>
{/if}
{#if view.proposal}
  {const { id, seat, undecided } = $derived(view.proposal)}
  {const asked = $derived(session.seats.filter((each) => undecided.includes(each.view.seat)))}
  {const asker = $derived(session.seats.filter((each) => each.view.seat === seat))}
  <div class="panel waiting proposal">
    {#if asked.length}
      <p><span>{proposalText(view)}</span></p>
      <Button label={t("together-agree")} look="primary" onclick={() => answerProposal(asked, id, true)} />
      <Button label={t("together-disagree")} onclick={() => answerProposal(asked, id, false)} />
    {:else}
      {const names = $derived(listOf(undecided.map((each) => view.seats[each].name)))}
      <p><span>{asker.length ? "" : proposalText(view)} {t("together-undecided", { names })}</span></p>
      {#if asker.length}
        <Button label={t("ui-cancel")} onclick={() => answerProposal(asker, id, false)} />
      {/if}
    {/if}
  </div>
{/if}
{#if view.paused}
  {@render notice("pause", t("together-paused"), player && t("together-resume"), () =>
    attempt(player.send("PATCH tables/{code}", { body: { paused: false } })),
  )}
{:else}
  {#each replaced as own (own.id)}
    {@render notice("bot", t("together-news-stand-in", { name: own.name }), t("together-take-back"), () =>
      changePlayer(session.own(own), own, { stand_in: false }),
    )}
  {/each}
  {#if awaited}
    {const action = $derived(player && mayGetStandIn(view, awaited) ? t("together-stand-in") : undefined)}
    {@render notice("moon", t("together-news-away", { name: awaited.name }), action, () =>
      changePlayer(player, awaited, { stand_in: true }),
    )}
  {:else if waited && player && !session.own(mover) && mayGetStandIn(view, mover)}
    {@render notice(
      "clock",
      t("slow-waited", { name: mover.name, time: duration(waited) }),
      t("together-stand-in"),
      () => changePlayer(player, mover, { stand_in: true }),
    )}
  {:else if view.ending && round === view.round}
    {@render notice("flag", t("together-ending"))}
  {/if}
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
</style>
