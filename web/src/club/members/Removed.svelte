<!-- @component For an organiser: those who were removed or have left, and letting one back in. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { request } from "../../net/api";
  import { asMember, refreshAfter } from "../clubs";
  import Row from "../Row.svelte";
  import type { ClubView, MemberView } from "../types";
  import NewLink from "./NewLink.svelte";

  const { view }: { view: ClubView } = $props();
  let picked = $state.raw<MemberView>();
  let back = $state.raw<{ name: string; token: string }>();

  async function letBackIn({ id, name }: MemberView) {
    const asking = request("POST clubs/{club}/members/{member}/link", { ...asMember(view.id), member: id });
    back = { name, token: (await refreshAfter(view.id, asking)).token };
  }
</script>

<!-- A copy that an earlier release stored has no such list. -->
{#if view.removed?.length}
  <section class="panel">
    <h2>{t("club-removed")}</h2>
    {#each view.removed as member (member.id)}
      <Row sign="undo" title={member.name} notes={[t("club-let-back")]} onclick={() => (picked = member)} />
    {/each}
  </section>
{/if}

{#if picked}
  <Confirm
    title={t("club-let-back")}
    text={t("club-let-back-about", { name: picked.name })}
    onyes={() => picked && letBackIn(picked)}
    onclose={() => (picked = undefined)}
  />
{:else if back}
  <Dialog title={back.name} onclose={() => (back = undefined)} stack><NewLink club={view.id} {...back} /></Dialog>
{/if}
