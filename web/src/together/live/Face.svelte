<script lang="ts">
  import type { ReactionName } from "../../net/types";
  import { FACES } from "./reactions.svelte";

  const { reaction }: { reaction: ReactionName } = $props();
</script>

<svg viewBox="0 0 32 32" aria-hidden="true">
  <circle cx="16" cy="16" r="15" fill="#ffd04d" stroke="#c98f14" stroke-width="1.5" />
  <path d="M4.5 18.5h2.5M25 18.5h2.5" stroke="#f29a5c" stroke-width="3.5" />
  <path d={FACES[reaction][0]} fill="none" stroke="#4a3208" stroke-width="2" />
  <path d={FACES[reaction][1]} fill="#b5321f" stroke="#b5321f" />
</svg>

<style>
  svg {
    flex: none;
    width: var(--face-size, 1.7em);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
