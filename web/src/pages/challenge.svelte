<!-- @component "Play my cards": `#/challenge/TEXT` is somebody's, and `#/challenge` takes a pasted link. -->
<script lang="ts" module>
  export { loadHistory as prepare } from "../history/opening";
</script>

<script lang="ts">
  import type { Invitation } from "../challenge/challenges";
  import Invited from "../challenge/Invited.svelte";
  import Paste from "../challenge/Paste.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import ErrorNotice from "../lib/ui/ErrorNotice.svelte";
  import Page from "../lib/ui/Page.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { request } from "../net/api";

  const { params }: { params: string[] } = $props();
  let invitation = $state.raw<Invitation>();
  const loading = new Task();

  const load = () =>
    loading.restart(async (signal) => {
      if (params[0]) invitation = await request("POST challenges/read", { body: { text: params[0] }, signal });
    });
  $effect(load);
</script>

<Page title={t("challenge-title")}>
  {#if invitation}
    <Invited {invitation} />
  {:else if params[0] && !loading.problem}
    <p class="panel" role="status">{t("review-opening")}</p>
  {:else}
    <ErrorNotice problem={loading.problem} onretry={load} />
    <Paste />
  {/if}
</Page>
