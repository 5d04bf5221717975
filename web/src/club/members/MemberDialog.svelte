<!-- @component What this device may do for one member. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { attempt } from "../../lib/ui/task.svelte";
  import { request } from "../../net/api";
  import type { Schemas } from "../../net/types";
  import NameForm from "../../together/NameForm.svelte";
  import { asMember, isOrganiser, nameIn, refresh, refreshAfter, replaceOwnLink } from "../clubs";
  import Figures from "../history/Figures.svelte";
  import { held, hold, release } from "../store";
  import type { ClubView, MemberView } from "../types";
  import NewLink from "./NewLink.svelte";
  import { lacksRecovery } from "./recovery";
  import Shareable from "./Shareable.svelte";

  const { view, member, onclose }: { view: ClubView; member: MemberView; onclose: () => void } = $props();
  const { id, name } = $derived(member);
  const own = $derived(held(view.id).find((each) => each.member === id));
  const organising = $derived(isOrganiser(view));
  const asker = $derived({ ...asMember(view.id, organising ? view.you : id), member: id });
  let step = $state<"rename" | "merge" | "link" | "drop" | "remove" | null>(null);
  let device = $state.raw<Schemas["DeviceCode"]>();
  let newToken = $state("");
  let into = $state("");
  const back = () => (step = null);

  const edit = (body: Schemas["MemberChange"]) =>
    refreshAfter(view.id, request("PATCH clubs/{club}/members/{member}", { ...asker, body })).then(onclose);

  async function addDevice() {
    device = await request("POST clubs/{club}/devices", asMember(view.id, id));
  }

  async function replaceLink() {
    const wasHere = own !== undefined;
    const membership = await (own && member.organiser
      ? replaceOwnLink(own)
      : request("POST clubs/{club}/members/{member}/link", asker));
    if (wasHere) hold(membership);
    newToken = membership.token;
  }

  async function drop() {
    const club = view.id;
    if (own) release(own);
    await refresh(club).catch(() => {});
  }

  async function remove() {
    const [club, here] = [view.id, own];
    await request("DELETE clubs/{club}/members/{member}", asker);
    if (here) release(here);
    await refresh(club);
  }
</script>

<Dialog title={name} {onclose} stack>
  {#if device}
    <p>{t("club-device-about", { name, minutes: Math.round(device.seconds / 60) })}</p>
    <Shareable route="invite/{device.code}" label={t("club-private-link")} code={device.code} />
  {:else if newToken}
    <NewLink club={view.id} {name} token={newToken} />
  {:else if step === "rename"}
    <NameForm label={t("together-name")} action={t("together-save")} {name} onsubmit={(name) => edit({ name })} />
  {:else if step === "merge"}
    <label class="field">
      {t("club-merge-with", { name })}
      <select bind:value={into}>
        {#each view.members.filter((each) => each.id !== id) as other (other.id)}
          <option value={other.id}>{other.name}</option>
        {/each}
      </select>
    </label>
    {#if into}
      <p>{t("club-merge-about", { name, other: nameIn(view, into) })}</p>
      <Button icon="people" label={t("club-merge")} look="danger" onclick={() => attempt(edit({ merge_into: into }))} />
    {/if}
  {:else}
    <Figures {view} member={id} />
    {#if own}
      <Button icon="phone" label={t("club-device")} onclick={() => attempt(addDevice())} />
    {/if}
    {#if own || organising}
      <Button icon="pencil" label={t("together-rename")} onclick={() => (step = "rename")} />
    {/if}
    {#if organising}
      <Button icon="link" label={t("club-link")} onclick={() => (step = "link")} />
      <Button
        icon="crown"
        label={t(member.organiser ? "club-demote" : "club-promote")}
        onclick={() => attempt(edit({ organiser: !member.organiser }))}
      />
      {#if view.members.length > 1}
        <Button icon="people" label={t("club-merge")} onclick={() => (step = "merge")} />
      {/if}
    {/if}
    {#if own}
      <Button icon="close" label={t("club-drop")} look="danger" onclick={() => (step = "drop")} />
    {/if}
    {#if own || organising}
      <Button icon="trash" label={t("club-remove")} look="danger" onclick={() => (step = "remove")} />
    {/if}
  {/if}
</Dialog>

{#snippet recovery()}
  <a class="button sunny" href="#/club/{view.id}/recovery/{id}"><Icon name="link" />{t("club-recovery")}</a>
{/snippet}

{#if step === "drop" && member.organiser && lacksRecovery(view, id)}
  <Dialog title={t("club-drop")} onclose={back} stack>
    <p>{t("club-recovery-first", { name })}</p>
    {@render recovery()}
  </Dialog>
{:else if step === "link" || step === "drop" || step === "remove"}
  {const act = $derived({ link: replaceLink, remove, drop }[step])}
  <Confirm
    title={t(`club-${step}`)}
    text={t(`club-${step}-warning`, { name })}
    danger={step !== "link"}
    onyes={act}
    onclose={back}
  >
    {#if step === "remove" && organising && id !== view.you}
      <p>{t("club-remove-renews")}</p>
    {:else if step !== "remove" && own && member.organiser}
      <p>{t("club-recovery-helps")}</p>
      {@render recovery()}
    {/if}
  </Confirm>
{/if}
