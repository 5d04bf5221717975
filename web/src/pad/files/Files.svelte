<script lang="ts">
  import Backup from "../../backup/Backup.svelte";
  import { t } from "../../lib/platform/i18n.svelte";
  import { release } from "../../lib/platform/release";
  import Page from "../../lib/ui/Page.svelte";
  import Import from "./Import.svelte";
</script>

<Page title={t("pad-files")}>
  <section class="panel stack">
    <h2>{t("pad-import")}</h2>
    <p>{t(release.server ? "pad-import-help" : "pad-import-help-csv")}</p>
    <Import />
  </section>
  <Backup />
</Page>
