<!-- @component The score pad's pages. None is loaded late, because the network may be gone by then. -->
<script lang="ts">
  import { keepUpWithClubs } from "../club/history/waiting";
  import { hasClubs } from "../club/store";
  import { usePolling } from "../lib/platform/polling.svelte";
  import { route } from "../lib/platform/router.svelte";
  import EngineWait from "../offline/EngineWait.svelte";
  import Files from "./files/Files.svelte";
  import SharedGame from "./link/SharedGame.svelte";
  import Blank from "./paper/Blank.svelte";
  import Game from "./screens/Game.svelte";
  import Home from "./screens/Home.svelte";
  import Season from "./season/Season.svelte";

  // So that a correction from another phone reaches the season.
  usePolling(async () => hasClubs() && keepUpWithClubs(), 60_000);
</script>

{#key `${route.name}/${route.params[0]}`}
  {#if route.name === "game"}
    <Game id={route.params[0] ?? ""} showsSheet={route.params[1] === "sheet"} />
  {:else if route.name === "shared"}
    <SharedGame packed={route.params[0] ?? ""} />
  {:else if route.name === "season"}
    <Season />
  {:else if route.name === "paper"}
    <Blank />
  {:else if route.name === "files"}
    <Files />
  {:else}
    <Home />
  {/if}
{/key}
<EngineWait />
