<!-- @component The table on a big screen, `#/tv/CODE`. It is a spectator even on a device that holds a seat. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { normalizeCode } from "../net/tables";
  import CodeForm from "../together/lobby/CodeForm.svelte";
  import PromptPage from "../together/PromptPage.svelte";
  import Tv from "../together/tv/Tv.svelte";

  const { params }: { params: string[] } = $props();
  const code = $derived(normalizeCode(params[0] ?? ""));
</script>

{#if code}
  <Tv {code} earlier={normalizeCode(params[1] ?? "")} />
{:else}
  <PromptPage title={t("together-tv")}>
    <p>{t("together-tv-text")}</p>
    <CodeForm page="tv" action={t("together-watch")} />
  </PromptPage>
{/if}
