<script lang="ts" module>
  export { loadHistory as prepare } from "../history/opening";
</script>

<script lang="ts">
  import { COURSES } from "../coach/courses";
  import { openMistakes } from "../coach/mistakes";
  import Puzzles from "../coach/Puzzles.svelte";
  import Says from "../coach/Says.svelte";
  import Tile from "../coach/Tile.svelte";
  import { playingNow } from "../history/playing";
  import WhoPlays from "../history/WhoPlays.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import Page from "../lib/ui/Page.svelte";

  const { params }: { params: string[] } = $props();
  const course = $derived(COURSES.find((each) => each === params[0]));
</script>

{#if course}
  <Page title={t(`practice-course-${course}`)} back="#/practice">
    {#if course === "mine"}
      <WhoPlays />
    {/if}
    {#key playingNow()}
      <Puzzles {course} kind={params[1]} />
    {/key}
  </Page>
{:else}
  <Page title={t("practice-title")}>
    <nav class="panel stack" aria-label={t("practice-title")}>
      <Tile href="#/tutorial" icon="hint" title={t("start-door-tutorial")} note={t("practice-tutorial-note")} />
      <Says mood="happy"><p>{t("practice-welcome")}</p></Says>
      <Tile href="#/practice/zero" icon="target" title={t("practice-course-zero")} note={t("practice-zero-note")} />
      <Tile href="#/practice/bid" icon="cards" title={t("practice-course-bid")} note={t("practice-bid-note")} />
      <Tile href="#/practice/play" icon="flag" title={t("practice-course-play")} note={t("practice-play-note")} />
      <Tile
        href="#/practice/mine"
        icon="again"
        title={t("practice-course-mine")}
        note={t("practice-mine-note", { name: playingNow(), count: openMistakes(playingNow()).length })}
      />
      <Tile href="#/review" icon="chart" title={t("review-title")} note={t("review-note")} />
    </nav>
  </Page>
{/if}
