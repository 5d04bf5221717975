<!-- @component The score sheet, no further than the table has shown. -->
<script lang="ts">
  import ScoreSheet from "../lib/sheet/ScoreSheet.svelte";
  import type { TableView } from "../net/types";
  import { type Frame, resultAt } from "./frames";

  const { view, frame, ...look }: { view: TableView; frame: Frame; most?: number; pinned?: boolean } = $props();
  const current = $derived(frame.scored < frame.round.number ? { bids: frame.bids, tricks: frame.taken } : null);
</script>

<ScoreSheet result={resultAt(view, frame)} {current} {...look} />
