<!-- @component A large link with an icon and a line about where it leads. -->
<script lang="ts">
  import Icon from "../lib/ui/Icon.svelte";
  import type { IconName } from "../lib/ui/icons";

  const { href, icon, title, note }: { href: string; icon: IconName; title: string; note: string } = $props();
</script>

<a class="button" {href}>
  <span class="icon sunlit"><Icon name={icon} /></span>
  <span class="words column"><b>{title}</b><span class="muted">{note}</span></span>
  <Icon name="next" />
</a>

<style>
  a {
    gap: 0.7rem;
    padding: 0.7rem;
    text-align: start;
  }
  .icon {
    display: grid;
    flex: none;
    padding: 0.55rem;
    border-radius: 50%;
    font-size: 1.2rem;
  }
  .words {
    flex: 1;
    gap: 0.15rem;
  }
  b {
    font: 700 1.2rem / 1.1 var(--font-display);
  }
  .muted {
    font-size: 0.9rem;
    font-weight: 600;
  }
</style>
