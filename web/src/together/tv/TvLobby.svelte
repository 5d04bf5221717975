<!-- @component The lobby on a big screen: a QR code to scan from the sofa, and the seats as they fill. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Avatar from "../../lib/ui/Avatar.svelte";
  import Grasshopper from "../../lib/ui/Grasshopper.svelte";
  import Meadow from "../../lib/ui/Meadow.svelte";
  import { isRelayed } from "../../net/relay/tables";
  import type { TableView } from "../../net/types";
  import { address, spoken } from "../links/address.svelte";
  import QrCode from "../links/QrCode.svelte";
  import Reachable from "../links/Reachable.svelte";
  import Code from "../lobby/Code.svelte";
  import RulesInShort from "../lobby/RulesInShort.svelte";
  import Tags from "../players/Tags.svelte";
  import { lobbyStatus, MAX_PLAYERS } from "../seats";

  const { view }: { view: TableView } = $props();
</script>

<svelte:head><title>{t("ui-page-title", { title: t("together-lobby") })}</title></svelte:head>

<Meadow />
<main>
  <header class="abreast">
    <div class="hopper"><Grasshopper mood="cheer" /></div>
    <h1>{t("together-tv-title")}</h1>
  </header>
  <section class="panel invitation">
    <Reachable>
      <h2>{t("together-scan")}</h2>
      <figure><QrCode text={address.link(`t/${view.code}`)} label={t("together-qr")} /></figure>
      {#if !isRelayed(view.code)}
        <p>{t("together-or-type", { address: spoken(address.base) })}</p>
        <p class="tiles"><Code code={view.code} /></p>
      {/if}
    </Reachable>
  </section>
  <section class="panel company">
    <h2>{lobbyStatus(view)}</h2>
    <ol class="wrapping">
      {#each view.seats as player, seat (player.id)}
        <li>
          <Avatar {seat} bot={player.bot !== null || player.program} />
          <b><bdi>{player.name}</bdi></b>
          <Tags {view} {seat} />
        </li>
      {/each}
      {#if view.seats.length < MAX_PLAYERS}
        <li class="muted"><span class="free centred" aria-hidden="true">?</span><b>{t("together-free-seat")}</b></li>
      {/if}
    </ol>
    <RulesInShort {view} />
  </section>
</main>

<style>
  main {
    display: grid;
    gap: 1em;
    align-content: center;
    max-width: 62em;
    min-height: 100dvh;
    margin: auto;
    padding: 0.8em;
    font-size: max(1rem, min(2.75vh, 1.6vw));
  }
  @media (min-width: 44rem) {
    main {
      grid-template-columns: 5fr 7fr;
    }
  }
  header {
    grid-column: 1 / -1;
    gap: 1em;
    justify-content: center;
  }
  .hopper {
    flex: none;
    width: 5em;
  }
  h1 {
    font-size: min(3em, 8vw);
  }
  h2 {
    font-size: 1.4em;
    text-align: center;
  }
  .panel {
    display: grid;
    gap: 0.7em;
    align-content: space-evenly;
    justify-items: center;
    padding: 1em;
    border-radius: 1.4em;
    overflow-wrap: anywhere;
  }
  .invitation {
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }
  figure {
    width: min(15em, 100%);
  }
  .tiles {
    font-size: min(2.3em, 9vw);
  }
  ol {
    --avatar: 4.4em;
    gap: 0.8em 0.3em;
    justify-content: center;
  }
  li {
    display: grid;
    align-content: start;
    justify-content: center;
    justify-items: center;
    width: 7.6em;
    line-height: 1.2;
    text-align: center;
    animation: pop-in 0.5s var(--spring);
  }
  b {
    max-width: 100%;
    margin-top: 0.2em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: 1.15em;
  }
  .free {
    width: 2.2em;
    height: 2.2em;
    border: 0.07em dashed;
    border-radius: 50%;
    font: 700 2em var(--font-display);
  }
</style>
