<script lang="ts">
  import { untrack } from "svelte";
  import type { Art } from "../art/sheet";
  import { lookOf } from "./emphasis";
  import { areaOf, placeOf, type Size, type Spot } from "./geometry";
  import type { Piece } from "./pieces.svelte";
  import Raised from "./Raised.svelte";

  interface Props {
    piece: Piece;
    turned: boolean;
    /** Its bitmap, face up or down. */
    picture?: string;
    /** Its face, and the size to draw that at when it is raised. */
    art?: Art;
    cell: Size;

    /** The beats that it waits before it pops in. Without them, it is simply there. */
    wait?: number;
    onmove: (element: Element, from: Spot, to: Spot) => void;
  }

  const { piece, turned, picture, art, cell, wait, onmove }: Props = $props();
  const { tile, emphasis } = $derived(piece);
  const firstWait = untrack(() => wait);
  let from: Spot | undefined;

  function reportMoves(element: Element): void {
    const to = placeOf(tile, turned);
    if (from && (from.x !== to.x || from.y !== to.y)) untrack(() => onmove(element, from!, to));
    from = to;
  }
</script>

<div
  class={["tile", { emphasis, arriving: firstWait !== undefined }]}
  data-tile={tile.id}
  data-row={tile.row}
  data-col={tile.col}
  data-kind={tile.kind}
  data-selected={emphasis?.selected ? "" : undefined}
  data-hinted={emphasis?.mark === "hint" ? "" : undefined}
  data-mistake={emphasis?.mark === "mistake" ? "" : undefined}
  data-lit={emphasis?.lit ? "" : undefined}
  style:grid-area={areaOf(tile, turned)}
  {@attach reportMoves}
  style:animation-delay={firstWait ? `calc(var(--beat) * ${firstWait})` : undefined}
>
  <img src={picture} alt="" />{#if emphasis && art && lookOf(emphasis)}
    <div class={["raised", emphasis.mark, { refused: emphasis.refused }]}>
      <Raised {art} look={lookOf(emphasis)!} {cell} />
    </div>
  {/if}
</div>

<style>
  /* At rest it has no position or transform: a webview would visit its layer in every frame. */
  .emphasis {
    position: relative;
    z-index: 3;
  }

  /* Not before it has a picture. */
  :global(.pictured) > .arriving {
    animation: arrive calc(var(--beat) * 2.2) var(--settle) backwards;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  img:not([src]),
  img:not(:only-child) {
    visibility: hidden;
  }

  [data-selected] {
    z-index: 4;
  }

  :is([data-lit], [data-hinted], [data-mistake], [data-selected])::before {
    content: "";
    position: absolute;
    inset: -34%;
    z-index: -1;
    background: radial-gradient(closest-side, var(--glow, var(--halo)) 42%, transparent);
    pointer-events: none;
  }

  [data-hinted] {
    --glow: var(--hint-glow);
  }

  [data-mistake] {
    --glow: var(--wrong-glow);
  }

  .tile[data-selected]::before {
    --glow: var(--halo);
    inset: -48%;
  }

  .raised {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .hint {
    animation: beckon calc(var(--beat) * 5) ease-in-out 2;
  }

  [data-selected] > .raised {
    animation: lift var(--quick) var(--spring);
  }

  .tile > .refused {
    animation: shake calc(var(--beat) * 3.4) ease-out;
  }

  /* A badge tells the marks apart without their colours: a star for a hint, a cross for a mistake. */
  .hint::after,
  .mistake::after {
    content: "";
    position: absolute;
    top: calc(var(--cell) * -0.16);
    right: calc(var(--cell) * -0.16);
    width: calc(var(--cell) * 0.38);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--hint) url("./marks/star.svg") center / 80% no-repeat;
  }

  .mistake::after {
    background-color: var(--wrong);
    background-image: url("./marks/cross.svg");
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }

  @keyframes lift {
    from {
      scale: 0.85;
    }
  }

  @keyframes beckon {
    50% {
      transform: scale(1.13);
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
