<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { dayOf } from "../../pad/days";
  import Row from "../Row.svelte";
  import type { ClubView } from "../types";

  const { view, evening }: { view: ClubView; evening: ClubView["evenings"][number] } = $props();
</script>

<Row
  sign="moon"
  title={t("evening-title")}
  notes={[
    evening.finished ? evening.began_at && dayOf(evening.began_at) : t("evening-running"),
    evening.called_off && t("evening-called-off"),
  ]}
  href="#/evening/{evening.id}/{view.id}"
/>
