<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import CodeForm from "../together/CodeForm.svelte";
  import Welcome from "../together/Welcome.svelte";
</script>

<Welcome title={t("together-door-title")}>
  <CodeForm page="t" action={t("together-find")} />
</Welcome>
