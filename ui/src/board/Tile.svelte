<script lang="ts">
  import { untrack } from "svelte";
  import type { Tile } from "../backend";
  import { placeOf } from "./geometry";
  import Plate from "./Plate.svelte";
  import type { Mark } from "./tiles";

  interface Props {
    tile: Tile;
    turned: boolean;
    face?: string;
    selected: boolean;
    mark?: Mark;
    /** One of the kind that the player asked to see. */
    lit: boolean;
    refused: boolean;
    /** The beats that it waits before it first appears. */
    wait: number;
  }

  const { tile, turned, face, selected, mark, lit, refused, wait }: Props = $props();
  const place = $derived(placeOf(tile, turned));
  const firstWait = untrack(() => wait);
</script>

<div
  class={["tile", { raised: mark || lit || refused }]}
  data-tile={tile.id}
  data-row={tile.row}
  data-col={tile.col}
  data-kind={tile.kind}
  data-selected={selected ? "" : undefined}
  data-hinted={mark === "hint" ? "" : undefined}
  data-mistake={mark === "mistake" ? "" : undefined}
  data-lit={lit ? "" : undefined}
  style:translate="{place.x * 100}% {place.y * 100}%"
  style:animation-delay="calc(var(--beat) * {firstWait})"
>
  <div class={["body", { refused, glowing: selected || lit || mark }]}>
    <Plate {face} {selected} {mark} {refused} />
  </div>
</div>

<style>
  .tile {
    position: absolute;
    width: var(--cell-width);
    height: var(--cell-height);
    contain: size layout style;
    /* On a layer of its own, a face is drawn once, and not again for each frame of a neighbour. */
    will-change: translate;
    transition: translate calc(var(--beat) * 1.9) var(--settle) calc(var(--beat) * 0.9);
    animation: arrive calc(var(--beat) * 2.2) var(--settle) backwards;
  }

  /* Tiles have far to go, so they take longer. An inherited variable would restyle all their parts. */
  :global(.shuffling) > .tile {
    transition: translate calc(var(--beat) * 4.8) cubic-bezier(0.6, 0, 0.2, 1);
  }

  .raised {
    z-index: 3;
  }

  [data-selected] {
    z-index: 4;
  }

  .body {
    height: 100%;
    pointer-events: none;
  }

  .glowing::before {
    content: "";
    position: absolute;
    inset: -48%;
    background: radial-gradient(closest-side, var(--glow, var(--halo)) 45%, transparent);
    opacity: 0.9;
  }

  [data-hinted]:not([data-selected]) {
    --glow: var(--hint-glow);
  }

  [data-mistake]:not([data-selected]) {
    --glow: var(--wrong-glow);
  }

  :not([data-selected]) > .glowing::before {
    inset: -34%;
  }

  .refused {
    animation: shake calc(var(--beat) * 3.4) ease-out;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }

  @keyframes shake {
    15%,
    55% {
      transform: translateX(-10%);
    }
    35%,
    78% {
      transform: translateX(8%);
    }
  }
</style>
