<!-- @component One line of a list, to be pressed. `urgent` makes it sunny. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Avatar from "../lib/ui/Avatar.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import type { IconName } from "../lib/ui/icons";

  interface Props {
    /** An icon, or the number of an animal. */
    sign: IconName | number;
    title: string;
    notes?: (string | false | null | undefined)[];
    href?: string;
    onclick?: () => unknown;
    urgent?: boolean;
    children?: Snippet;
  }
  const { sign, title, notes = [], href, onclick, urgent = false, children }: Props = $props();
</script>

{#snippet contents()}
  {#if typeof sign === "number"}
    <Avatar seat={sign} />
  {:else}
    <span class="sign centred"><Icon name={sign} /></span>
  {/if}
  <span class="words"
    ><b><bdi>{title}</bdi></b> <small class="muted">{notes.filter(Boolean).join(" · ")}</small></span
  >
  {@render children?.()}
{/snippet}

{#if href}
  <a class={["line", { urgent }]} {href}>{@render contents()}<Icon name="next" /></a>
{:else if onclick}
  <button type="button" class={["line", { urgent }]} {onclick}>{@render contents()}<Icon name="next" /></button>
{:else}
  <div class={["line", { urgent }]}>{@render contents()}</div>
{/if}

<style>
  .line {
    --avatar: 2.3em;
    display: flex;
    gap: 0.6em;
    align-items: center;
    width: 100%;
    margin-block: 0.15em;
    padding: 0.45em;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font-weight: 500;
    line-height: 1.25;
    text-align: start;
    text-decoration: none;
  }
  :is(a, button):hover {
    background: var(--paper-sunk);
    cursor: pointer;
  }
  .line.urgent {
    background: var(--sun-soft);
  }
  .sign {
    flex: none;
    width: 2.3em;
    height: 2.3em;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .urgent .sign {
    background: var(--sun);
    color: var(--on-sun);
  }
  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
  }
</style>
