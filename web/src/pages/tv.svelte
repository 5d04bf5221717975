<!-- @component The table on a big screen, `#/tv/CODE`. It is a spectator even on a device that holds a seat. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { tidyCode } from "../net/tables";
  import CodeForm from "../together/CodeForm.svelte";
  import Tv from "../together/Tv.svelte";
  import Welcome from "../together/Welcome.svelte";

  const { params }: { params: string[] } = $props();
  const code = $derived(tidyCode(params[0] ?? ""));
</script>

{#if code}
  <Tv {code} />
{:else}
  <Welcome title={t("together-tv")}>
    <p>{t("together-tv-text")}</p>
    <CodeForm page="tv" action={t("together-watch")} />
  </Welcome>
{/if}
