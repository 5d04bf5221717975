<!-- @component "Am I getting better?" `#/progress/NAME` shows somebody's without making them the player. -->
<script lang="ts" module>
  export { loadHistory as prepare } from "../history/opening";
</script>

<script lang="ts">
  import { onMount } from "svelte";
  import Tile from "../coach/Tile.svelte";
  import { presentName } from "../history/family.svelte";
  import { playingNow } from "../history/playing";
  import WhoPlays from "../history/WhoPlays.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import { go } from "../lib/platform/router.svelte";
  import Page from "../lib/ui/Page.svelte";
  import { backlog } from "../progress/backlog.svelte";
  import { gamesOf } from "../progress/games";
  import Ladder from "../progress/Ladder.svelte";
  import Report from "../progress/Report.svelte";

  const { params }: { params: string[] } = $props();
  const name = $derived(params[0] ? presentName(params[0]) : playingNow());

  onMount(() => {
    backlog.unavailable = [];
  });
</script>

<Page title={t("start-door-progress")} wide>
  <WhoPlays heading={t("progress-of", { name })} onchoose={() => params[0] && go("/progress", { replace: true })} />
  <Ladder {name} />
  {#key name}
    <Report {name} games={gamesOf(name)} />
  {/key}
  <Tile href="#/review" icon="chart" title={t("start-door-review")} note={t("review-note")} />
</Page>
