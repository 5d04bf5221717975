<!-- @component Every table, `#/t/CODE`: the door, the lobby, the game and its end. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { toast } from "../lib/notify.svelte";
  import { go } from "../lib/router.svelte";
  import { Sitting } from "../net/sitting.svelte";
  import { tidyCode } from "../net/tables";
  import Absent from "../together/Absent.svelte";
  import Door from "../together/Door.svelte";
  import LiveTable from "../together/LiveTable.svelte";
  import Lobby from "../together/Lobby.svelte";
  import { useNews } from "../together/news.svelte";
  import Offline from "../together/Offline.svelte";
  import Welcome from "../together/Welcome.svelte";

  const { params }: { params: string[] } = $props();
  const code = untrack(() => tidyCode(params[0] ?? ""));
  const sitting = code ? new Sitting(code) : null;
  if (sitting) useNews(sitting);
  else go("/join", { replace: true });

  $effect(() => {
    if (!sitting?.seatLost || !sitting.seats.length) return;
    toast(t(`together-lost-${sitting.seatLost}`), "error");
    sitting.seatLost = null;
  });
</script>

{#if sitting}
  {const { view, seats, gone, seatLost } = $derived(sitting)}
  {#if !view || gone}
    <Absent {sitting} />
  {:else if seats.some((each) => each.view.phase === "lobby")}
    <Lobby {sitting} {view} />
  {:else if seats.length}
    <LiveTable {sitting} {view} />
  {:else if seatLost}
    <Welcome title={t("together-seat-lost-title")} mood="oops">
      <p role="alert">{t(`together-lost-${seatLost}`)}</p>
      <button type="button" class="button primary" onclick={() => (sitting.seatLost = null)}>
        {t("together-to-table")}
      </button>
    </Welcome>
  {:else}
    <Door {view} />
  {/if}
  {#if view?.phase === "lobby"}
    <Offline {sitting} floating />
  {/if}
{/if}
