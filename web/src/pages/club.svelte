<!-- @component `#/club/ID`, with `/history`, `/members`, `/new`, `/evening`, `/recovery` or `/game/ID`. Offline it shows its last copy. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { refresh } from "../club/clubs";
  import { useEveningSeat } from "../club/evening/evening.svelte";
  import NewEvening from "../club/evening/NewEvening.svelte";
  import Home from "../club/Home.svelte";
  import History from "../club/history/History.svelte";
  import PastGame from "../club/history/PastGame.svelte";
  import { sendWaiting } from "../club/history/waiting";
  import Members from "../club/members/Members.svelte";
  import NoMember from "../club/members/NoMember.svelte";
  import Recovery from "../club/members/Recovery.svelte";
  import NewGame from "../club/NewGame.svelte";
  import { copies, held } from "../club/store";
  import { t } from "../lib/platform/i18n.svelte";
  import { usePolling } from "../lib/platform/polling.svelte";
  import Page from "../lib/ui/Page.svelte";
  import { messageOf } from "../lib/ui/task.svelte";

  const TABS = ["play", "history", "members"];
  const { params }: { params: string[] } = $props();
  const club = untrack(() => params[0] ?? "-");
  const part = $derived(params[1] ?? "play");
  const view = $derived(copies.get(club));
  const own = $derived(held(club).find(({ member }) => member === params[2])?.member ?? view?.you ?? "");
  let problem = $state("");
  let first = true;

  usePolling(async () => {
    try {
      await refresh(club, first);
      [problem, first] = ["", false];
      await sendWaiting();
    } catch (error) {
      problem = messageOf(error);
    }
  });
  useEveningSeat();
</script>

{#if !held(club).length}
  <NoMember {club} />
{:else if view && part === "game"}
  {#key params[2]}
    <PastGame {view} id={params[2] ?? ""} />
  {/key}
{:else if view && part === "recovery" && view.members.some(({ id, organiser }) => id === own && organiser)}
  <Page title={t("club-recovery")} back="#/club/{club}"><Recovery {view} member={own} /></Page>
{:else if view && part === "new"}
  <Page title={t("club-new-game")} back="#/club/{club}"><NewGame {view} /></Page>
{:else if view && part === "evening"}
  <Page title={t("evening-title")} back="#/club/{club}"><NewEvening {view} /></Page>
{:else}
  <Page title={view?.name ?? t("club-title")}>
    {#if problem}
      <p class="problem" role="status">{problem} {view ? t("club-last-copy") : ""}</p>
    {/if}
    {#if view}
      <nav aria-label={t("club-title")}>
        {#each TABS as tab (tab)}
          <a
            class={["button", { sunny: tab === part }]}
            href="#/club/{club}/{tab}"
            aria-current={tab === part ? "page" : undefined}
          >
            {t(`club-tab-${tab}`)}
          </a>
        {/each}
      </nav>
      {#if part === "history"}
        <History {view} />
      {:else if part === "members"}
        <Members {view} />
      {:else}
        <Home {view} />
      {/if}
    {/if}
  </Page>
{/if}

<style>
  nav {
    display: flex;
    gap: 0.4rem;
  }
  a {
    flex: 1 1 auto;
    padding-inline: 0.4em;
  }
</style>
