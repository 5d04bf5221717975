<script lang="ts">
  import { t } from "../platform/i18n.svelte";
  import Tally from "./Tally.svelte";
</script>

<span aria-hidden="true"><Tally bid={t("ui-bid")} /> <Tally tricks={t("ui-tricks-taken")} /></span>

<style>
  span :global(:is(.said, .pile)) {
    padding-inline: 0.45em;
    letter-spacing: 0;
  }
</style>
