<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import type { ClubView } from "../types";
  import Shareable from "./Shareable.svelte";

  const { view }: { view: ClubView } = $props();
</script>

<p>{t("club-invite-about")}</p>
<Shareable route="invite/{view.invite}" label={t("club-invite-link")} code={view.invite} />
