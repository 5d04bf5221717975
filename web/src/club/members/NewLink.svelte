<!-- @component A member's new private link, to hand to them. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Shareable from "./Shareable.svelte";

  const { club, name, token }: { club: string; name: string; token: string } = $props();
</script>

<p>{t("club-link-about", { name })}</p>
<Shareable route="member/{token}/{club}" label={t("club-private-link")} />
