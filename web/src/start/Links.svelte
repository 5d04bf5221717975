<!-- @component Everything else that the start page leads to. -->
<script lang="ts">
  import { t } from "../lib/platform/i18n.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import type { IconName } from "../lib/ui/icons";
  import { cannotPlay } from "../net/device/status.svelte";

  const GROUPS: Record<string, [name: string, icon: IconName, href: string][]> = {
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
</script>

<div class="panel stack">
  {#each Object.entries(GROUPS) as [group, links] (group)}
    <section class={group}>
      <h2>{t(`start-group-${group}`)}</h2>
      <div>
        {#each links.filter(([name]) => !cannotPlay() || name === "rules" || name === "pad") as [
          name,
          icon,
          href,
        ] (name)}
          <a class="button" {href}
            ><span class="sign centred"><Icon name={icon} /></span>{t(`start-door-${name}`)}</a
          >
        {/each}
      </div>
    </section>
  {/each}
</div>

<style>
  h2 {
    margin-bottom: 0.45rem;
    font-size: 1.2rem;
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
    background: #d6392a;
    color: #fff;
  }
  .learn .sign {
    background: #fbc531;
    color: #4a2f0b;
  }
</style>
