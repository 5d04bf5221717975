<!-- @component Whom a table over relays is waiting for, and the ways to go on without them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { go, route } from "../../lib/platform/router.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import ErrorNotice from "../../lib/ui/ErrorNotice.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import type { Successor } from "../../net/relay/carrying";
  import { recordsSoFar, successions } from "../../net/relay/kept";
  import { relays } from "../../net/relay/status.svelte";
  import { isGuestAt } from "../../net/relay/tables";
  import { tokensFor } from "../../net/seats";
  import type { TableSession } from "../../net/session.svelte";
  import { app, applyUpdate, registerServiceWorker } from "../../offline/install.svelte";
  import { peopleAt } from "../seats";

  const { session }: { session: TableSession } = $props();
  const code = untrack(() => session.code);
  const carrying = () => import("../../net/relay/carrying");
  const task = new Task();
  const { view } = $derived(session);
  const trouble = $derived(session.newest?.error?.code);
  const others = $derived(view ? peopleAt(view).filter((each) => !session.own(each) && !each.left) : []);
  const hostIsAway = $derived(trouble === "relay-no-answer");
  // A host who comes back finds the others gone.
  const mayHaveMoved = $derived(hostIsAway || (view?.phase !== "lobby" && others.some(({ away }) => away)));
  const record = $derived(tokensFor(code).length && route.name === "t" ? recordsSoFar.get(code) : null);
  let successor = $state.raw<Successor>();
  let staying = $state(false);
  let asking = $state(false);

  $effect(() => {
    if (!mayHaveMoved) return;
    const looking = carrying().then(({ lookForSuccessor }) => lookForSuccessor(code, (found) => (successor = found)));
    return () => void looking.then((stop) => stop()).finally(() => (successor = undefined));
  });

  // Nobody touches a TV.
  $effect(() => {
    if (successor && hostIsAway && route.name === "tv") untrack(follow);
  });

  $effect(() => {
    if (trouble === "relay-other-release") void registerServiceWorker();
  });

  const follow = () =>
    task.run(async () => {
      const next = successor;
      if (next && (await carrying()).followSuccessor(code, next)) go(`/${route.name}/${next.code}`, { replace: true });
    });

  const carryOn = () =>
    task.run(async () => {
      const next = await (await carrying()).carryOn(code, () => !!successor || !hostIsAway);
      if (next) go(`/t/${next}`, { replace: true });
    });
</script>

{#if successor && (hostIsAway || !staying)}
  <p role="status">{t("relay-successor", { name: successor.name })}</p>
  <Button icon="play" label={t("relay-follow")} look="primary" onclick={follow} />
  {#if !hostIsAway}
    <Button label={t("relay-stay")} look="quiet" onclick={() => (staying = true)} />
  {/if}
{:else if isGuestAt(code) && session.offlineMessage}
  <p role="alert">{session.offlineMessage}</p>
  {#if hostIsAway && record}
    <ErrorNotice problem={task.problem} />
    <Button icon="phone" label={t("relay-carry-on")} aria-disabled={task.busy} onclick={() => (asking = !task.busy)} />
    {#if asking}
      <Confirm
        title={t("relay-carry-on")}
        text={t("relay-carry-on-text", { name: successions.get(code)?.holder ?? "", round: record.rounds.length + 1 })}
        yes={t("relay-carry-on-yes")}
        onyes={carryOn}
        onclose={() => (asking = false)}
      />
    {/if}
  {:else if trouble === "relay-other-release" && app.update}
    <Button icon="again" label={t("device-update")} look="primary" onclick={applyUpdate} />
  {/if}
{:else if relays.lost && !isGuestAt(code) && view?.phase !== "lobby" && others.some(({ stand_in }) => !stand_in)}
  <p role="alert">{t("relay-none")}</p>
{/if}
