<!-- @component What an invitation shows to a device that has no seat yet. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { settings } from "../../lib/platform/settings.svelte";
  import Avatar from "../../lib/ui/Avatar.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import { joinTable } from "../../net/joining";
  import { isRelayed } from "../../net/relay/tables";
  import type { TableView } from "../../net/types";
  import NameForm from "../NameForm.svelte";
  import PromptPage from "../PromptPage.svelte";
  import { hostName, MAX_PLAYERS } from "../seats";
  import LateJoin from "./LateJoin.svelte";

  const { view }: { view: TableView } = $props();
  let joining = $state(false);
  // For whoever takes the last seat, the full table's view arrives before their ticket.
  const open = $derived(joining || (view.phase === "lobby" && view.seats.length < MAX_PLAYERS));
  const bots = $derived(view.kind === "game" && view.to_move !== null ? view.seats.filter(({ bot }) => bot) : []);

  async function join(name: string) {
    joining = true;
    try {
      await joinTable(view.code, name);
      settings.name = name;
    } finally {
      joining = false;
    }
  }
</script>

<PromptPage title={t("together-door-title")} mood={open ? "cheer" : "think"}>
  {#if open}
    <h2>{t("together-invited", { name: hostName(view) })}</h2>
  {:else if view.phase === "lobby"}
    <h2>{t("together-full")}</h2>
  {:else}
    <h2>{t(view.phase === "finished" ? "together-over" : "together-begun")}</h2>
  {/if}
  <ul class="wrapping" aria-label={t("together-players")}>
    {#each view.seats as player, seat (player.id)}
      <li class="abreast"><Avatar {seat} bot={player.bot !== null || player.program} /><bdi>{player.name}</bdi></li>
    {/each}
  </ul>
  {#if open}
    <NameForm label={t("together-your-name")} action={t("together-join")} name={settings.name} onsubmit={join} />
  {:else if view.phase !== "finished"}
    {#if bots.length}
      <LateJoin {view} {bots} />
    {/if}
    <p>{t("together-was-playing", { name: hostName(view) })}</p>
  {/if}
  <a class={["button", open || bots.length ? "quiet" : "primary"]} href="#/tv/{view.code}"
    ><Icon name="tv" />{t("together-watch")}</a
  >
  {#if isRelayed(view.code)}
    <p class="muted">{t("relay-sees")}</p>
  {/if}
</PromptPage>

<style>
  h2 {
    text-align: center;
  }
  ul {
    --avatar: 1.9rem;
    gap: 0.4rem;
    justify-content: center;
  }
  li {
    gap: 0.35rem;
    padding: 0.15rem 0.7rem 0.15rem 0.15rem;
    border-radius: 1.2rem;
    background: var(--paper-sunk);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
