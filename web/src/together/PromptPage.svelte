<!-- @component A small page with one message or question, beside the grasshopper. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Grasshopper, { type Mood } from "../lib/ui/Grasshopper.svelte";
  import Page from "../lib/ui/Page.svelte";

  const { title, mood = "happy", children }: { title: string; mood?: Mood; children: Snippet } = $props();
</script>

<Page {title}>
  <div class="welcome">
    <div class="hopper"><Grasshopper {mood} /></div>
    <section class="panel stack">{@render children()}</section>
  </div>
</Page>

<style>
  .welcome {
    width: min(28rem, 100%);
    margin: clamp(0rem, 10vh - 4rem, 4rem) auto 0;
  }
  .hopper {
    position: relative;
    display: grid;
    width: clamp(5rem, 17vh, 10rem);
    margin: 0 auto -0.5rem;
  }
</style>
