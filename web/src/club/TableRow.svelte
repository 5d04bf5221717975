<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Row from "./Row.svelte";
  import type { OpenTable } from "./slow/due.svelte";

  const { table }: { table: OpenTable } = $props();
  const stage = $derived(
    table.phase === "lobby" ? t("start-in-lobby") : t("start-resume", { round: table.round, rounds: table.rounds }),
  );
</script>

<Row
  sign={!table.yours ? "eye" : table.your_turn || table.pace === "live" ? "play" : "clock"}
  title={table.your_turn ? t("club-your-turn") : stage}
  notes={[table.your_turn && stage, table.players.join(", ")]}
  href="#/t/{table.code}"
  urgent={table.your_turn}
/>
