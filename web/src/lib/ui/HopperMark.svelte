<!-- @component The grasshopper as a small sign, to stand in a line of text. -->
<script lang="ts"></script>

<svg viewBox="0 0 28 22" aria-hidden="true">
  <path d="M20 10C13 9 6 12 2 16c6 3 15 2 19-1z" />
  <circle cx="21.5" cy="10" r="4.5" />
  <path class="legs" d="M14 15L7 5 4 20.5M19 16l2 4.5M21 6q-1-4-5-4.5M23 6q1-3 4-4" />
  <circle class="eye" cx="22.8" cy="9.3" r="1.4" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.4em;
    height: 1.1em;
    fill: var(--good);
    vertical-align: -0.15em;
  }
  .legs {
    fill: none;
    stroke: var(--good);
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .eye {
    fill: var(--paper);
  }
</style>
