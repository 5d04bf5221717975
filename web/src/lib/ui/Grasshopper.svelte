<!-- @component Our grasshopper, as wide as its parent. -->
<script lang="ts" module>
  export type Mood = "happy" | "cheer" | "oops" | "think" | "blind";
</script>

<script lang="ts">
  const { mood = "happy" }: { mood?: Mood } = $props();
  const gaze = $derived({ happy: [2, 1], cheer: [1, 0], oops: [-1, 3], think: [3, -4], blind: [0, 0] }[mood]);
</script>

<svg class={mood} viewBox="0 0 200 170" aria-hidden="true">
  <g class="drawing" stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round" fill="none">
    <path d="M60 66L50 156h14M124 126l10 14-4 18h11" stroke-width="4.5" />
    <path d="M98 124C78 116 56 84 58 66c16-2 44 30 52 48z" fill="#5a9e38" />
    <path d="M120 100C90 96 40 106 12 128c24 18 84 20 112 2z" fill="#c9e57c" />
    <path d="M40 126q-2 6 1 12M56 126q-2 8 1 15M72 126q-2 8 1 16" stroke="#7fae45" stroke-width="2.4" />
    <path d="M116 96C84 88 36 100 6 120c36 10 84 8 112-4z" fill="#6fb83f" />
    <path d="M104 105C80 104 54 110 32 117" stroke="#a9dc6b" stroke-width="2.4" />
    <path d="M108 96c10-10 34-8 38 6s-6 32-22 33-26-26-16-39z" fill="#8fcd4d" />
    <path d="M38 70L24 160h17M114 130l-6 14 5 17h11" stroke-width="4.5" />
    <path d="M31 112l-6-3M29 126l-6-3M27 140l-6-3" stroke-width="2.4" />
    <path d="M92 134C66 132 36 94 36 70c0-5 5-6 9-4 22 8 52 36 58 54 3 9-3 15-11 14z" fill="#9bd655" />
    <path d="M56 88l8-2M66 101l9-3M77 113l9-3" stroke="#5a9e38" stroke-width="2.6" />
    {#if mood === "cheer"}
      <path d="M140 116l26-2 16-20" stroke-width="4.5" />
      <circle cx="184" cy="91" r="5" fill="#9bd655" />
    {:else if mood === "think"}
      <path d="M138 118l22 8 4-20" stroke-width="4.5" />
    {:else}
      <path d="M140 118l16 16 1 26h11" stroke-width="4.5" />
    {/if}
    <path d="M114 92c8 14 24 16 36 10l-2 10-6 1 6 14-15-6-2-8c-10-1-19-7-22-14z" fill="#e5533c" />
    <g class="feelers">
      <path
        d={mood === "oops"
          ? "M134 38C126 18 104 20 98 40M152 36c10-18 32-14 36 6"
          : "M134 38C132 18 120 8 102 9M152 36c2-18 14-28 32-27"}
      />
      <circle cx={mood === "oops" ? 98 : 101} cy={mood === "oops" ? 42 : 9} r="4.5" fill="#ffd04d" />
      <circle cx={mood === "oops" ? 188 : 185} cy={mood === "oops" ? 44 : 9} r="4.5" fill="#ffd04d" />
    </g>
    <path d="M142 33c22 0 33 16 34 36s-10 35-29 35-37-14-37-35 11-36 32-36z" fill="#9bd655" />
    <path d="M122 83h4M166 81h2" stroke="#f7a58a" stroke-width="8" />
    {#if mood === "blind"}
      <path d="M111 52q32-8 63-3l3 20q-34-4-67 4zM111 60L96 52l2 14-5 10 17-9" fill="#6b3f5e" />
    {:else}
      <g class="eyes">
        <ellipse cx="163" cy="57" rx="12" ry="14" fill="#fff" />
        <ellipse cx="135" cy="58" rx="14" ry="16" fill="#fff" />
        <g transform="translate({gaze[0]} {gaze[1]})">
          <path d="M136 58v2M163 57v2" stroke="#22301a" stroke-width="13" />
          <path d="M138 55h0M165 54h0" stroke="#fff" stroke-width="4.5" />
        </g>
      </g>
    {/if}
    {#if mood === "cheer"}
      <path d="M135 82q13 3 25-1c0 19-23 20-25 1z" fill="#8a2b22" />
    {:else if mood === "oops"}
      <path d="M138 90q5-5 10-1t10-2" />
    {:else if mood === "think"}
      <path d="M142 89q7 1 13-2" />
    {:else}
      <path d="M135 84q13 13 25-1" />
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  .drawing {
    stroke: #27491c;
  }
  /* Dark legs would vanish at night. */
  :global([data-theme="dark"]) .drawing {
    stroke: #4c8433;
  }
  .feelers {
    transform-origin: 143px 40px;
    animation: twitch 1.2s ease-in-out 0.4s 2;
  }
  .eyes {
    transform-origin: 0 60px;
    animation: blink 0.25s 1.5s;
  }
  @keyframes twitch {
    50% {
      rotate: -7deg;
    }
  }
  @keyframes blink {
    50% {
      scale: 1 0.1;
    }
  }
</style>
