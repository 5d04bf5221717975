<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import Page from "../lib/Page.svelte";
</script>

<Page title={t("ui-app-name")} back={null}><p class="panel">{t("ui-credit")}</p></Page>
