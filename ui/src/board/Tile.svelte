<script lang="ts">
  import { untrack } from "svelte";
  import type { Art } from "../art/sheet";
  import type { Point } from "../backend";
  import { lookOf } from "./emphasis";
  import { areaOf, placeOf, type Size, type Spot } from "./geometry";
  import type { Piece } from "./pieces.svelte";
  import Standout from "./Standout.svelte";

  interface Props {
    piece: Piece;
    turned: boolean;
    /** Its bitmap, face up or down. */
    picture?: string;
    /** Its face, and the size to draw that at when it stands out. */
    art?: Art;
    cell: Size;
    /** The beats that it waits before it pops in. Without them, it is simply there. */
    wait?: number;
    onmove: (element: Element, from: Spot, to: Spot) => void;
  }

  const { piece, turned, picture, art, cell, wait, onmove }: Props = $props();
  const { tile, emphasis } = $derived(piece);
  const firstWait = untrack(() => wait);
  let last: Point | undefined;

  // A board that turns has moved no tile.
  function reportMoves(element: Element): void {
    const [from, to] = [last, tile];
    last = to;
    if (!from || (from.row === to.row && from.col === to.col)) return;
    untrack(() => onmove(element, placeOf(from, turned), placeOf(to, turned)));
  }
</script>

<div
  class={{ emphasis }}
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
>
  <img
    src={picture}
    alt=""
    class={{ arriving: firstWait !== undefined, replaced: art && emphasis && lookOf(emphasis) }}
    style:animation-delay={firstWait ? `calc(var(--beat) * ${firstWait})` : undefined}
  />{#if art && emphasis}<Standout {emphasis} {art} {cell} />{/if}
</div>

<style>
  /* At rest it has no position or transform: a webview would visit its layer in every frame. */
  .emphasis {
    position: relative;
    z-index: 3;
  }

  [data-selected] {
    z-index: 4;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  .replaced,
  img:not([src]) {
    visibility: hidden;
  }

  /* Only the picture grows, so the whole cell takes taps from the start. */
  .arriving[src] {
    animation: arrive calc(var(--beat) * 2.2) var(--settle) backwards;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
