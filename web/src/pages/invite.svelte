<!-- @component `#/invite/CODE`: a club's invitation, the code for a member's second device, or a recovery code. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { join } from "../club/clubs";
  import Row from "../club/Row.svelte";
  import { held, hold } from "../club/store";
  import { t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import { settings } from "../lib/platform/settings.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { create } from "../net/keys";
  import { normalizeCode } from "../net/tables";
  import type { Schemas } from "../net/types";
  import { nameKey } from "../pad/game/names";
  import NameForm from "../together/NameForm.svelte";
  import PromptPage from "../together/PromptPage.svelte";

  const { params }: { params: string[] } = $props();
  const task = new Task();
  let invitation = $state.raw<Schemas["Invitation"] | null>();
  const enter = (club: string) => go(`/club/${club}`, { replace: true });

  async function load() {
    const found = await create("POST clubs/codes", { body: { code: normalizeCode(params[0] ?? "") } });
    if (found.membership) hold(found.membership);
    const club = found.membership?.club ?? found.invitation?.club ?? "";
    if (held(club).length) enter(club);
    else invitation = found.invitation;
  }
  untrack(() => task.run(load));

  async function accept(name: string, claim?: string) {
    if (!invitation) return;
    // Whoever types the name that the history already knows means that member.
    const known = invitation.unclaimed.find((each) => nameKey(each.name) === nameKey(name));
    const { club } = await join(invitation.club, invitation.invite, name, claim ?? known?.id);
    settings.name ||= name;
    enter(club);
  }
</script>

<PromptPage title={invitation?.name ?? t("club-title")} mood={task.problem ? "oops" : "cheer"}>
  <ErrorNotice problem={task.problem} />
  {#if invitation}
    <p>{t("club-invited")}</p>
    {#if invitation.unclaimed.length}
      <div>
        {#each invitation.unclaimed as { id, name }, index (id)}
          <Row sign={index} title={t("club-i-am", { name })} onclick={() => task.run(() => accept(name, id))} />
        {/each}
      </div>
    {/if}
    <NameForm label={t("together-your-name")} action={t("club-join")} name={settings.name} onsubmit={accept} />
    <p class="muted">{t("club-already-member")}</p>
  {:else if task.problem}
    <button type="button" class="button primary" onclick={() => task.run(load)}>{t("ui-try-again")}</button>
    <a class="button" href="#/join/{normalizeCode(params[0] ?? "")}">{t("together-type-code")}</a>
  {/if}
</PromptPage>
