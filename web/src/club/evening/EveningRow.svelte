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
  notes={[evening.finished ? dayOf(evening.began_at) : t("evening-running")]}
  href="#/evening/{evening.id}/{view.id}"
/>
