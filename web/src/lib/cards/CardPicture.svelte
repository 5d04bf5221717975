<!-- @component The friend on each colour's cards, drawn around the origin: strawberry, sun, clover and raindrop. -->
<script lang="ts">
  import type { Colour } from "./cards";

  const { colour }: { colour: Colour } = $props();
  const turns = (count: number) => Array.from({ length: count }, (_, index) => `rotate(${(index * 360) / count})`);
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  <circle r="31" fill="#fffaec" />
  {#if colour === "R"}
    <path d="M0 25C-10 23-21 6-20-6c1-12 13-12 20-10 7-2 19-2 20 10C21 6 10 23 0 25z" fill="#e8432f" />
    <path d="M0 25C10 23 21 6 20-6c0-4-2-7-4-8C19 0 10 19 0 25z" fill="#c62f21" />
    <path d="M0-19l-12-4 4 6-8 4 10 1 1 5 5-4 5 4 1-5 10-1-8-4 4-6z" fill="#3f9440" />
    <path d="M0-18q0-5 3-8" fill="none" stroke="#2b7230" stroke-width="2.6" />
    <path d="M-15-5v1.5M15-5v1.5M-8 13v1.5M8 13v1.5M0 17v1.5" stroke="#ffe08a" stroke-width="2" />
  {:else if colour === "Y"}
    {#each turns(10) as transform (transform)}
      <path d="M-6-16Q-4-24 0-28 4-24 6-16z" fill="#f29c1b" {transform} />
    {/each}
    <circle r="18" fill="#ffd23f" />
  {:else if colour === "G"}
    <path d="M0 4q1 16 9 22" fill="none" stroke="#2b7230" stroke-width="3.4" />
    <g transform="translate(0 -1) rotate(45)">
      {#each turns(4) as transform (transform)}
        <path
          d="M0 0C-24-14-10-33 0-22 10-33 24-14 0 0z"
          fill="#58b046"
          stroke="#3f9440"
          stroke-width="1.2"
          {transform}
        />
      {/each}
    </g>
    <circle cy="1" r="13" fill="#8fd268" />
  {:else}
    <path d="M0-27C6-16 19-7 19 6a19 19 0 01-38 0C-19-7-6-16 0-27z" fill="#5aaef2" />
    <path d="M11-11C23 3 22 24 0 25 14 19 18 4 11-11z" fill="#3b8fdf" />
    <path d="M-5-13q-4 4-6 8" fill="none" stroke="#e3f3ff" stroke-width="2.6" />
  {/if}
  <g transform={colour === "B" ? "translate(0 5)" : undefined}>
    <path d="M-6-1v1.5M6-1v1.5" stroke="#3a2415" stroke-width="3.4" />
    <path d="M-3.5 5.5q3.5 3.5 7 0" fill="none" stroke="#3a2415" stroke-width="1.7" />
    <path d="M-11.5 5h1.5M10 5h1.5" stroke="#ff9d8a" stroke-width="3.6" opacity=".8" />
  </g>
</g>
