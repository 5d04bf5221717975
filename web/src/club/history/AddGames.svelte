<!-- @component The games that wait to be added, and adding more: this device's own, or files. -->
<script lang="ts">
  import { t } from "../../lib/platform/i18n.svelte";
  import Button from "../../lib/ui/Button.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { toast } from "../../lib/ui/notify.svelte";
  import { attempt } from "../../lib/ui/task.svelte";
  import { storedGames } from "../../net/games";
  import { dayOf } from "../../pad/days";
  import { toCsv } from "../../pad/files/csv";
  import { isOver } from "../../pad/game/game";
  import { padGames } from "../../pad/game/store";
  import Row from "../Row.svelte";
  import {
    fingerprintOf,
    MAX_BYTES,
    type Offered,
    offer,
    offerOf,
    retry,
    sendWaiting,
    waitingFor,
    withdraw,
  } from "./waiting";

  const { club }: { club: string } = $props();
  const waiting = $derived(waitingFor(club));
  let open = $state(false);

  function ownGames() {
    const onScreen = storedGames().filter(
      (game) => game.record && game.kind === "game" && !game.practice && !game.club,
    );
    return [
      ...padGames()
        .filter(isOver)
        .map((game) => ({ ...game, text: toCsv(game, ",") })),
      ...onScreen.map((game) => ({ ...game, text: JSON.stringify(game.record) })),
    ]
      .map(({ id, players, playedAt, text }) => ({
        id,
        title: players.join(", "),
        playedAt,
        file: new TextEncoder().encode(text),
      }))
      .filter(({ id, file }) => offerOf(club, id)?.fingerprint !== fingerprintOf(file));
  }
  const own = $derived(open ? ownGames() : []);

  function add(games: ReturnType<typeof ownGames>) {
    if (games.length === own.length) open = false;
    for (const { id, title, file } of games) offer(club, title, file, id);
    void sendWaiting();
  }

  async function addFiles(files: File[]) {
    open = false;
    for (const file of files) {
      if (file.size > MAX_BYTES) toast(t("club-file-too-large", { name: file.name }), "error");
      else offer(club, file.name, new Uint8Array(await file.arrayBuffer()));
    }
    await sendWaiting();
  }

  function tryAgain(game: Offered, encoding?: Offered["encoding"]) {
    retry(game, encoding);
    void sendWaiting();
  }
</script>

{#if waiting.length}
  <div>
    {#each waiting as game (game.id)}
      <Row
        sign={game.problem ? "close" : "clock"}
        title={game.title}
        notes={[game.problem ?? t("club-game-waits")]}
        urgent
      >
        {#if game.problem && !game.unclear}
          <IconButton
            class="button round quiet"
            icon="again"
            label={t("ui-try-again")}
            onclick={() => tryAgain(game)}
          />
        {/if}
        <IconButton class="button round quiet" icon="trash" label={t("club-withdraw")} onclick={() => withdraw(game)} />
      </Row>
      {#if game.unclear}
        <div class="row">
          <Button label="Windows-1252" look="small" onclick={() => tryAgain(game, "windows-1252")} />
          <Button label="Windows-1250" look="small" onclick={() => tryAgain(game, "windows-1250")} />
        </div>
      {/if}
    {/each}
  </div>
{/if}
<Button icon="plus" label={t("club-add-games")} onclick={() => (open = true)} />

{#if open}
  <Dialog title={t("club-add-games")} onclose={() => (open = false)} stack>
    <p>{t("club-add-games-about")}</p>
    <FileButton label={t("club-add-files")} accept="" multiple onfiles={(files) => attempt(addFiles(files))} />
    {#if own.length}
      <h3>{t("club-here")}</h3>
      <div>
        {#each own as game, index (index)}
          <Row
            sign="plus"
            title={game.title}
            notes={[game.playedAt && dayOf(game.playedAt)]}
            onclick={() => add([game])}
          />
        {/each}
      </div>
      <Button label={t("club-add-all")} look="primary" onclick={() => add(own)} />
    {/if}
  </Dialog>
{/if}
