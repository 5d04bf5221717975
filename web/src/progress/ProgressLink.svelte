<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Icon from "../lib/ui/Icon.svelte";

  const { name, small = false }: { name: string; small?: boolean } = $props();
</script>

<a class={["button", { small }]} href="#/progress/{encodeURIComponent(name)}">
  <Icon name="steps" />{t("start-door-progress")}
</a>
