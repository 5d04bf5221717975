<!-- @component The organiser's part of an evening: the projector, who plays next, how many games, and calling it off. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Choice from "../../lib/ui/Choice.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import ErrorNotice from "../../lib/ui/ErrorNotice.svelte";
  import { attempt, Task } from "../../lib/ui/task.svelte";
  import { request } from "../../net/api";
  import { refresh } from "../clubs";
  import Shareable from "../members/Shareable.svelte";
  import Ticks from "../Ticks.svelte";
  import type { ClubView, EveningView } from "../types";
  import type { Evening } from "./evening.svelte";

  const { club, evening, view }: { club: ClubView; evening: Evening; view: EveningView } = $props();
  const route = $derived(`evening/${view.id}/${club.id}/${view.projector}`);
  let step = $state<"projector" | "change" | "call-off" | null>(null);
  let members = $state<string[]>([]);
  let games = $state(1);
  let before: EveningView;
  const counts = $derived([...new Set([0, 1, 2, 3, 4].map((more) => view.game + more).concat(view.games))]);
  const task = new Task();
  const onclose = () => (step = null);

  function edit() {
    [before, members, games, step] = [view, [...view.members], view.games, "change"];
    // A latecomer may have joined the club a moment ago.
    void attempt(refresh(club.id));
  }

  /** Only what was changed here, since another organiser may have changed the rest meanwhile. */
  function changes() {
    const come = members.filter((id) => !before.members.includes(id));
    const gone = before.members.filter((id) => !members.includes(id));
    const present = [...new Set([...view.members, ...come])].filter((id) => !gone.includes(id));
    return { members: come.length || gone.length ? present : null, games: games === before.games ? null : games };
  }

  const save = () =>
    task.run(() =>
      evening
        .show(request("PATCH clubs/{club}/evenings/{evening}", { ...evening.asker, body: changes() }))
        .then(onclose),
    );
</script>

<section class="panel stack">
  <Button icon="tv" label={t("evening-projector")} onclick={() => (step = "projector")} />
  {#if !view.finished}
    <Button icon="people" label={t("evening-change")} onclick={edit} />
    <Button icon="close" label={t("evening-call-off")} look="danger" onclick={() => (step = "call-off")} />
  {/if}
</section>

{#if step === "projector"}
  <Dialog title={t("evening-projector")} {onclose} stack>
    <p>{t("evening-projector-about")}</p>
    <Shareable {route} label={t("evening-projector-link")} />
    <a class="button" href="#/{route}" target="_blank" rel="noopener">{t("evening-projector-here")}</a>
  </Dialog>
{:else if step === "change"}
  <Dialog title={t("evening-change")} {onclose} stack>
    <p>{t("evening-change-about")}</p>
    <Ticks label={t("evening-who")} members={club.members.filter((each) => each.devices)} bind:chosen={members} />
    <Choice label={t("season-column-games")} options={counts} bind:value={games} />
    <ErrorNotice problem={task.problem} />
    {#snippet actions()}
      <Button label={t("together-save")} look="primary" aria-disabled={task.busy} onclick={save} />
    {/snippet}
  </Dialog>
{:else if step === "call-off"}
  <Confirm
    title={t("evening-call-off")}
    text={t("evening-call-off-about")}
    danger
    onyes={() => evening.callOff()}
    {onclose}
  />
{/if}
