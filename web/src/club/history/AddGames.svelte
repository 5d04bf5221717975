<!-- @component The games that wait to be added, and adding more: this device's own, or files. -->
<script lang="ts">
  import type { Copy } from "../../history/game";
  import { loadHistory } from "../../history/opening";
  import { idsOf, questions } from "../../history/questions.svelte";
  import type { OfferedFile } from "../../history/shelves";
  import { entries } from "../../history/shelves";
  import HouseRules from "../../lib/house/HouseRules.svelte";
  import { scoringOffer } from "../../lib/house/sheets";
  import { t } from "../../lib/platform/i18n.svelte";
  import { houseOf, RULEBOOK, withHouse } from "../../lib/rules";
  import Button from "../../lib/ui/Button.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { toast } from "../../lib/ui/notify.svelte";
  import { attempt } from "../../lib/ui/task.svelte";
  import Questions from "../../pad/copies/Questions.svelte";
  import { dayOf } from "../../pad/days";
  import Row from "../Row.svelte";
  import { filesFor, MAX_BYTES, offerFile, retry, withdrawFile } from "./files";
  import { gamesToOffer, gamesWaitingFor, offerGame, standingOf, withdrawGame } from "./games";
  import Spellings from "./Spellings.svelte";
  import { sendWaiting } from "./waiting";

  const { club }: { club: string } = $props();
  const [games, files] = $derived([gamesWaitingFor(club), filesFor(club)]);
  const asked = $derived(questions().filter((each) => idsOf(each).some((id) => entries.get(id)?.clubs?.[club])));
  const AT_ONCE = 50;
  let open = $state(false);
  let rules = $state.raw(RULEBOOK);
  let shown = $state(AT_ONCE);
  const own = $derived(open ? gamesToOffer(club) : []);

  function add(chosen: Copy[]) {
    if (chosen.length === own.length) open = false;
    for (const { id } of chosen) offerGame(club, id);
    void sendWaiting();
  }

  async function addFiles(chosen: File[]) {
    open = false;
    for (const file of chosen) {
      if (file.size > MAX_BYTES) toast(t("club-file-too-large", { name: file.name }), "error");
      else offerFile(club, file.name, new Uint8Array(await file.arrayBuffer()), houseOf(rules));
    }
    await sendWaiting();
  }

  function offerAgain(id: string) {
    offerGame(club, id);
    void sendWaiting();
  }

  function tryAgain(game: OfferedFile, answers?: Parameters<typeof retry>[1]) {
    retry(game, answers);
    void sendWaiting();
  }
</script>

<Questions {asked} />
{#if games.length || files.length}
  <div>
    {#each games.slice(0, AT_ONCE) as { id, players } (id)}
      {const standing = $derived(standingOf(club, id))}
      <Row sign={standing?.sign ?? "clock"} title={players.join(", ")} notes={standing?.notes} urgent>
        {#if standing?.sign === "close"}
          <IconButton
            class="button round quiet"
            icon="again"
            label={t("ui-try-again")}
            onclick={() => offerAgain(id)}
          />
        {/if}
        <IconButton
          class="button round quiet"
          icon="trash"
          label={t("club-withdraw")}
          onclick={() => withdrawGame(club, id)}
        />
      </Row>
    {/each}
    {#each files as game (game.id)}
      {const offer = $derived(scoringOffer(game.code, game.house))}
      <Row
        sign={game.problem ? "close" : "clock"}
        title={game.title}
        notes={[game.problem ?? t("club-game-waits")]}
        urgent
      >
        {#if game.problem && !game.unclear && !offer}
          <IconButton
            class="button round quiet"
            icon="again"
            label={t("ui-try-again")}
            onclick={() => tryAgain(game)}
          />
        {/if}
        <IconButton
          class="button round quiet"
          icon="trash"
          label={t("club-withdraw")}
          onclick={() => withdrawFile(game)}
        />
      </Row>
      {#if game.unclear}
        <Spellings file={game} onpick={(encoding) => tryAgain(game, { encoding })} />
      {:else if game.problem && (game.house || game.code?.startsWith("sheet-"))}
        <div class="stack mending">
          {#if offer}
            <Button label={offer.label} look="sunny" onclick={() => tryAgain(game, { house: offer.house })} />
          {/if}
          <HouseRules rules={withHouse(game.house)} onchange={(chosen) => tryAgain(game, { house: houseOf(chosen) })} />
        </div>
      {/if}
    {/each}
  </div>
{/if}
<Button icon="plus" label={t("club-add-games")} onclick={() => loadHistory().then(() => (open = true))} />

{#if open}
  <Dialog title={t("club-add-games")} onclose={() => (open = false)} stack>
    <p>{t("club-add-games-about")}</p>
    <HouseRules {rules} onchange={(chosen) => (rules = chosen)} />
    <p class="muted small-print">{t("house-typed")}</p>
    <FileButton label={t("club-add-files")} accept="" multiple onfiles={(files) => attempt(addFiles(files))} />
    {#if own.length}
      <h3>{t("club-here")}</h3>
      <div>
        {#each own.slice(0, shown) as game (game.id)}
          <Row
            sign="plus"
            title={game.players.join(", ")}
            notes={[game.played_at && dayOf(game.played_at)]}
            onclick={() => add([game])}
          />
        {/each}
      </div>
      {#if own.length > shown}
        <Button label={t("pad-show-more")} look="quiet" onclick={() => (shown += AT_ONCE)} />
      {/if}
      <Button label={t("club-add-all")} look="primary" onclick={() => add(own)} />
    {/if}
  </Dialog>
{/if}

<style>
  .mending {
    gap: 0.6rem;
    margin: 0.4rem 0 0.8rem;
  }
</style>
