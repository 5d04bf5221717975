<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import CodeForm from "../together/lobby/CodeForm.svelte";
  import PromptPage from "../together/PromptPage.svelte";
</script>

<PromptPage title={t("together-door-title")}>
  <CodeForm page="t" action={t("together-find")} />
</PromptPage>
