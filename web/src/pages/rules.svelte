<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Page from "../lib/ui/Page.svelte";
  import Rulebook from "../table/Rulebook.svelte";
</script>

<Page title={t("rules-title")}>
  <div class="panel"><Rulebook /></div>
</Page>
