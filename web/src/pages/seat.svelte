<!-- @component A private link, `#/seat/CODE/TOKEN`: keep the seat, and take the token out of the address bar. -->
<script lang="ts">
  import { go } from "../lib/platform/router.svelte";
  import { saveSeat } from "../net/seats";
  import { normalizeCode } from "../net/tables";

  const { params }: { params: string[] } = $props();

  $effect(() => {
    const code = normalizeCode(params[0] ?? "");
    if (code) saveSeat(code, params[1] ?? "");
    go(code ? `/t/${code}` : "/join", { replace: true });
  });
</script>
