<!-- @component Founding a club again from its "Download everything". -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import ErrorNotice from "../../lib/ui/ErrorNotice.svelte";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import Row from "../Row.svelte";
  import { moveIn, readExport } from "./founding";

  const { onfound }: { onfound: (club: string) => unknown } = $props();
  let chosen = $state.raw<Awaited<ReturnType<typeof readExport>>>();
  const task = new Task();

  const read = ([file]: File[]) => task.run(async () => (chosen = await readExport(file)));
  const load = (body: Blob, member: string) => task.run(() => moveIn(body, member).then(onfound));
</script>

<FileButton label={t("club-load")} accept=".json" onfiles={read} />
{#if chosen}
  {const { body, name, members, count } = $derived(chosen)}
  <Dialog title={name} onclose={() => (chosen = undefined)} stack>
    <p><b>{t("season-game-count", { count })}.</b> {t("club-load-about")}</p>
    <ErrorNotice problem={task.problem} />
    {#if task.busy}
      <p role="status">{t("pad-working")}</p>
    {:else}
      <div>
        {#each members as member, index (index)}
          <Row sign={index} title={t("club-i-am", { name: member })} onclick={() => load(body, member)} />
        {/each}
      </div>
    {/if}
  </Dialog>
{:else}
  <ErrorNotice problem={task.problem} />
{/if}
