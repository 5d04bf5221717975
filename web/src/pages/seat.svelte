<!-- @component A private link, `#/seat/CODE/TOKEN`: keep the seat, and take the token out of the address bar. -->
<script lang="ts">
  import { go } from "../lib/router.svelte";
  import { keepSeat } from "../net/seats.svelte";
  import { tidyCode } from "../net/tables";

  const { params }: { params: string[] } = $props();

  $effect(() => {
    const code = tidyCode(params[0] ?? "");
    if (code) keepSeat(code, params[1] ?? "");
    go(code ? `/t/${code}` : "/join", { replace: true });
  });
</script>
