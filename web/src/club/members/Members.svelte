<!-- @component Who belongs to the club, and what the organiser can do to the club as a whole. -->
<script lang="ts">
  import { download } from "../../lib/platform/download";
  import { t } from "../../lib/platform/i18n.svelte";
  import { go } from "../../lib/platform/router.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { attempt } from "../../lib/ui/task.svelte";
  import { request } from "../../net/api";
  import { nameKey } from "../../pad/game/names";
  import NameForm from "../../together/NameForm.svelte";
  import { asMember, isOrganiser, join, refreshAfter } from "../clubs";
  import Row from "../Row.svelte";
  import { everHeld, release, tokenOf } from "../store";
  import type { ClubView } from "../types";
  import Invite from "./Invite.svelte";
  import MemberDialog from "./MemberDialog.svelte";
  import Removed from "./Removed.svelte";

  const { view }: { view: ClubView } = $props();
  let step = $state<"invite" | "child" | "rename" | "renew" | "delete" | null>(null);
  let picked = $state("");
  const member = $derived(view.members.find(({ id }) => id === picked));
  const asker = $derived(asMember(view.id));
  const onclose = () => (step = null);

  async function addHere(name: string) {
    const known = [...view.members, ...(view.removed ?? [])].find(
      (each) => !each.devices && nameKey(each.name) === nameKey(name),
    );
    await join(view.id, view.invite, name, known?.id);
    onclose();
  }

  const rename = (name: string) =>
    refreshAfter(view.id, request("PATCH clubs/{club}", { ...asker, body: { name } })).then(onclose);
  const save = async () =>
    download(
      "grasshopper-club.json",
      JSON.stringify(await request("GET clubs/{club}/export", { ...asker, timeoutMs: 300_000 })),
    );

  async function renew() {
    await refreshAfter(view.id, request("POST clubs/{club}/invite", asker));
    step = "invite";
  }

  async function remove() {
    const club = view.id;
    await request("DELETE clubs/{club}", asker);
    go("/", { replace: true });
    for (const each of everHeld(club)) release(each);
  }
</script>

<section class="panel stack">
  <div>
    {#each view.members as { id, name, organiser, devices }, index (id)}
      <Row
        sign={index}
        title={name}
        notes={[
          organiser && t("club-organiser"),
          tokenOf(view.id, id) && t("club-here"),
          !devices && t("club-no-device"),
        ]}
        onclick={() => (picked = id)}
      />
    {/each}
  </div>
  <Button icon="link" label={t("club-invite")} look="primary" onclick={() => (step = "invite")} />
  <Button icon="plus" label={t("club-add-here")} onclick={() => (step = "child")} />
</section>
<Removed {view} />
<section class="panel stack">
  <h2>{t("club-title")}</h2>
  <Button icon="download" label={t("club-export")} onclick={() => attempt(save())} />
  {#if isOrganiser(view)}
    <a class="button" href="#/club/{view.id}/recovery"><Icon name="link" />{t("club-recovery")}</a>
    <Button icon="pencil" label={t("club-rename")} onclick={() => (step = "rename")} />
    <Button icon="again" label={t("club-renew")} onclick={() => (step = "renew")} />
    <Button icon="trash" label={t("club-delete")} look="danger" onclick={() => (step = "delete")} />
  {/if}
  <a class="button quiet" href="#/clubs">{t("club-found-another")}</a>
</section>

{#if member}
  <MemberDialog {view} {member} onclose={() => (picked = "")} />
{:else if step === "invite"}
  <Dialog title={t("club-invite")} {onclose} stack><Invite {view} /></Dialog>
{:else if step === "child"}
  <Dialog title={t("club-add-here")} {onclose} stack>
    <p>{t("club-add-here-about")}</p>
    <NameForm label={t("together-name")} action={t("together-add")} onsubmit={addHere} />
  </Dialog>
{:else if step === "rename"}
  <Dialog title={t("club-rename")} {onclose}>
    <NameForm label={t("club-name")} action={t("together-save")} name={view.name} onsubmit={rename} />
  </Dialog>
{:else if step === "renew"}
  <Confirm title={t("club-renew")} text={t("club-renew-about")} onyes={renew} {onclose} />
{:else if step === "delete"}
  <Confirm
    title={t("club-delete")}
    text={t("club-delete-about", { name: view.name })}
    danger
    onyes={remove}
    {onclose}
  />
{/if}
