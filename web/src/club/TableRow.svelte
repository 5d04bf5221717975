<script lang="ts">
  import { isolated, t } from "../lib/platform/i18n.svelte";
  import Row from "./Row.svelte";
  import type { ClubTable } from "./types";

  const { table }: { table: ClubTable } = $props();
  // A copy of the club that an earlier release has stored says only whose turn it is.
  const waits = $derived(table.waits ?? (table.your_turn ? "turn" : null));
  const stage = $derived(
    table.phase === "lobby" ? t("start-in-lobby") : t("start-resume", { round: table.round, rounds: table.rounds }),
  );
</script>

<Row
  sign={!table.yours ? "eye" : waits || table.pace === "live" ? "play" : "clock"}
  title={waits ? t(`start-waits-${waits}`) : stage}
  notes={[waits && stage, table.players.map(isolated).join(", ")]}
  href="#/t/{table.code}"
  urgent={!!waits}
/>
