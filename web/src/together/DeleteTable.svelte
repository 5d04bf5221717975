<script lang="ts">
  import { deleteTable } from "../history/tables";
  import { t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import Button from "../lib/ui/Button.svelte";
  import Confirm from "../lib/ui/Confirm.svelte";
  import { attempt } from "../lib/ui/task.svelte";
  import type { TableSession } from "../net/session.svelte";

  const { session }: { session: TableSession } = $props();
  let asking = $state(false);

  async function remove() {
    const { code, host } = session;
    if (!(await attempt(host?.send("DELETE tables/{code}")))) return;
    session.close();
    await deleteTable(code);
    go("/", { replace: true });
  }
</script>

<!-- Whoever only holds the role for an absent host does not decide this. -->
{#if session.view?.seats.some(({ host, owner }) => host && owner)}
  <Button icon="trash" label={t("together-delete")} look="quiet danger" onclick={() => (asking = true)} />
{/if}
{#if asking}
  <Confirm
    title={t("together-delete")}
    text={t("together-delete-text")}
    yes={t("together-delete-yes")}
    danger
    onyes={remove}
    onclose={() => (asking = false)}
  />
{/if}
