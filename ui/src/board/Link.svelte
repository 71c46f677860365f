<!-- @component A line through cells: a match, a hint's preview, or a line that does not work. -->
<script lang="ts">
  import type { Point } from "../backend";
  import { pointsOf, type Layout } from "./geometry";
  import type { Mark } from "./emphasis";

  const { path, layout, look }: { path: Point[]; layout: Layout; look: "match" | Mark } = $props();
  const points = $derived(pointsOf(path, layout));
</script>

<svg class={look} width="1" height="1">
  <polyline class="glow" {points} />
  <polyline class="stroke" {points} data-link={look === "match" ? "" : undefined} />
  {#if look === "match"}<polyline class="core" {points} />{/if}
</svg>

<style>
  svg {
    --unit: calc(var(--cell) / 100);
    position: absolute;
    overflow: visible;
    fill: none;
    stroke: var(--line);
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .glow {
    stroke-width: calc(var(--unit) * 26);
    stroke-opacity: 0.3;
  }

  .stroke {
    stroke-width: calc(var(--unit) * 13);
  }

  .core {
    stroke: var(--line-core);
    stroke-width: calc(var(--unit) * 5);
  }

  .hint,
  .mistake {
    z-index: 2;
    stroke: var(--wrong-glow);
  }

  .hint {
    stroke: var(--hint-glow);
  }

  /* A dark casing shows a broken line against tiles and mat alike. */
  :not(.match) > .glow {
    stroke: var(--line-casing);
    stroke-width: calc(var(--unit) * 15);
    stroke-opacity: 0.8;
  }

  .hint .stroke {
    stroke-width: calc(var(--unit) * 11);
    stroke-dasharray: 0 calc(var(--unit) * 20);
  }

  .mistake .stroke {
    stroke-width: calc(var(--unit) * 8);
    stroke-dasharray: calc(var(--unit) * 16) calc(var(--unit) * 17);
  }
</style>
