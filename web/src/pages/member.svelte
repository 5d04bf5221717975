<!-- @component A member's private link, `#/member/TOKEN/CLUB`: keep the token, and take it out of the address bar. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { hold } from "../club/store";
  import { t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import { Task } from "../lib/ui/task.svelte";
  import { request } from "../net/api";
  import PromptPage from "../together/PromptPage.svelte";

  const { params }: { params: string[] } = $props();
  const task = new Task();

  async function load() {
    const [token = "", club = "-"] = params;
    const { id, you } = await request("GET clubs/{club}", { club, token });
    hold({ club: id, member: you, token });
    go(`/club/${id}`, { replace: true });
  }
  untrack(() => task.run(load));
</script>

{#if task.problem}
  <PromptPage title={t("club-title")} mood="oops">
    <p role="alert">{task.problem}</p>
    <button type="button" class="button primary" onclick={() => task.run(load)}>{t("ui-try-again")}</button>
  </PromptPage>
{/if}
