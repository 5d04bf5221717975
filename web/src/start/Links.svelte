<!-- @component Everything else that the start page leads to. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import { release } from "../lib/platform/release";
  import Icon from "../lib/ui/Icon.svelte";
  import type { IconName } from "../lib/ui/icons";
  import { cannotPlay, engine } from "../net/device/status.svelte";
  import { isServerInReach, reach } from "../net/reach.svelte";

  const GROUPS: Record<string, [name: string, icon: IconName, href: string][]> = {
    together: [
      ["host", "people", "#/host"],
      ["join", "link", "#/join"],
    ],
    learn: [
      ["tutorial", "hint", "#/tutorial"],
      ["rules", "book", "#/rules"],
      ["practice", "target", "#/practice"],
      ["daily", "calendar", "#/daily"],
      ["review", "chart", "#/review"],
      ["progress", "steps", "#/progress"],
    ],
    real: [
      ["pad", "pencil", "pad.html"],
      ["season", "trophy", "pad.html#/season"],
    ],
  };
  const { groups }: { groups: string[] } = $props();

  const WITHOUT_SERVER: (typeof GROUPS)[string] = [["pass", "people", "#/host"]];
  const linksOf = (group: string) =>
    group !== "together" || reach.server ? GROUPS[group] : release.server && !engine.stored ? [] : WITHOUT_SERVER;
  // Only a page that came from the service worker can be here without its server.
  if (navigator.serviceWorker?.controller) void isServerInReach();
</script>

<div class="panel stack">
  {#each groups as group (group)}
    <section class={group}>
      <h2>{t(`start-group-${group}`)}</h2>
      <div>
        {#each linksOf(group).filter(([name]) => !cannotPlay() || name === "rules" || name === "pad") as [
          name,
          icon,
          href,
        ] (name)}
          <a class="button" {href}
            ><span class="sign centred"><Icon name={icon} /></span>{t(`start-door-${name}`)}</a
          >
        {/each}
      </div>
      {#if group === "together" && !reach.server}
        <p class="muted">{t(release.server ? "device-server-away" : "device-needs-server")}</p>
      {/if}
    </section>
  {/each}
</div>

<style>
  h2 {
    margin-bottom: 0.45rem;
    font-size: 1.2rem;
  }
  p {
    margin-top: 0.6rem;
    font-size: 0.9rem;
  }
  section div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 0.5rem;
  }
  a {
    flex: 1 1 40%;
    justify-content: flex-start;
    padding: 0.45rem 0.5rem;
    font-size: clamp(0.875rem, 4vw, 1rem);
    text-align: left;
  }
  .sign {
    flex: none;
    width: 2.2em;
    height: 2.2em;
    border-radius: 0.7em;
    background: #2a6fd0;
    color: #fff;
  }
  .learn .sign {
    background: #fbc531;
    color: #4a2f0b;
  }
  .real .sign {
    background: #d6392a;
  }
</style>
