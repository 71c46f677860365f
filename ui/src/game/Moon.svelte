<!-- @component A card's emblem: a full moon for a win, and a crescent for anything short of one. -->
<script lang="ts">
  const { phase }: { phase: "full" | "crescent" } = $props();
</script>

<svg viewBox="0 0 120 72" aria-hidden="true">
  <circle class="glow" cx="60" cy="36" r="36" />
  <circle class="glow" cx="60" cy="36" r="30" />
  {#if phase === "full"}
    <circle class="moon" cx="60" cy="36" r="24" />
    <g class="sea">
      <circle cx="51" cy="28" r="5" />
      <circle cx="69" cy="39" r="6.5" />
      <circle cx="65" cy="23" r="2.5" />
    </g>
  {:else}
    <path class="moon" d="M62 13a23 23 0 1 0 20 30A19 19 0 0 1 62 13" />
  {/if}
  <path
    class="cloud"
    d="M22 62a5 5 0 0 1 2-10 8 8 0 0 1 15-3 6.5 6.5 0 0 1 11 4h6a4.5 4.5 0 0 1 0 9z"
  />
  <path
    class="moon"
    d="M100 12q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6M18 20q1 3 4 4-3 1-4 4-1-3-4-4 3-1 4-4"
  />
</svg>

<style>
  svg {
    height: 72px;
  }

  .glow {
    fill: var(--halo);
    opacity: 0.12;
  }

  .moon {
    fill: var(--moon);
  }

  .sea {
    fill: var(--chosen-edge);
    opacity: 0.25;
  }

  .cloud {
    fill: var(--cloud);
  }

  @media (max-height: 680px) {
    svg {
      display: none;
    }
  }
</style>
