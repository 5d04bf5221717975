<script lang="ts">
  import Icon from "../lib/Icon.svelte";
  import { t } from "../lib/i18n.svelte";
  import { go } from "../lib/router.svelte";
  import { forgetGame } from "../net/seats.svelte";
  import type { Sitting } from "../net/sitting.svelte";
  import { attempt } from "./actions";
  import Confirm from "./Confirm.svelte";

  const { sitting }: { sitting: Sitting } = $props();
  let asking = $state(false);

  async function remove() {
    const { code, host } = sitting;
    if (!(await attempt(host?.send("DELETE")))) return;
    sitting.close();
    forgetGame(code);
    go("/", { replace: true });
  }
</script>

<button type="button" class="button quiet danger" onclick={() => (asking = true)}>
  <Icon name="trash" />{t("together-delete")}
</button>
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
