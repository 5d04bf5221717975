<!-- @component `#/join`, or `#/join/CODE` to mend a slip in one. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import CodeForm from "../together/lobby/CodeForm.svelte";
  import PromptPage from "../together/PromptPage.svelte";

  const { params }: { params: string[] } = $props();
</script>

<PromptPage title={t("together-door-title")}>
  <CodeForm page="t" action={t("together-find")} typed={params[0]} />
</PromptPage>
