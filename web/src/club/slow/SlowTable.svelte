<!-- @component At a slow game: what has happened since, whom it waits for, and the way to the next game. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import { usePolling } from "../../lib/platform/polling.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Icon from "../../lib/ui/Icon.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import type { TableSession } from "../../net/session.svelte";
  import type { TableView } from "../../net/types";
  import { dueGames } from "../../start/standings.svelte";
  import { refreshAll } from "../clubs";
  import PushSwitch from "./PushSwitch.svelte";
  import { useNewsSince } from "./since.svelte";

  const CLUB_POLL_MS = 20_000;
  const { session, view }: { session: TableSession; view: TableView } = $props();
  const news = useNewsSince(
    () => view,
    () => session.seats[0].send("GET tables/{code}"),
  );
  const seatsHere = $derived(session.seats.map((each) => each.view.seat));
  const ownTurn = $derived(view.to_move !== null && seatsHere.includes(view.to_move));
  const mover = $derived(view.to_move === null ? null : view.seats[view.to_move]);
  const next = $derived(dueGames().find(({ code }) => code !== view.code));
  let explaining = $state(false);

  // A club may have seated this device at another table.
  usePolling(refreshAll, CLUB_POLL_MS);
</script>

{#if !ownTurn && mover && !mover.bot && !mover.stand_in}
  <div class="panel later abreast">
    {#if next}
      <a class="button sunny" href="#/t/{next.code}"><Icon name="next" />{t("slow-next")}</a>
    {:else}
      <b>{t("slow-nothing-due")}</b>
    {/if}
    <IconButton icon="phone" label={t("push-switch")} onclick={() => (explaining = true)} />
  </div>
{/if}

{#if news.lines.length}
  <Dialog title={t("slow-since")} onclose={() => (news.lines = [])}>
    <ol>
      {#each news.lines as line, index (index)}
        <li>{line}</li>
      {/each}
    </ol>
    {#snippet actions()}
      <button type="button" class="button primary" onclick={() => (news.lines = [])}>{t("together-to-table")}</button>
    {/snippet}
  </Dialog>
{:else if explaining}
  <Dialog title={t("slow-pace-slow")} onclose={() => (explaining = false)} stack>
    <p>{t("slow-about")}</p>
    <PushSwitch />
  </Dialog>
{/if}

<style>
  .later {
    gap: 0.6em;
    justify-content: center;
    padding: 0.35em 0.7em 0.5em;
    border-radius: 1em;
    line-height: 1.15;
  }
  ol {
    font-size: 1rem;
  }
  li {
    padding: 0.4em 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
