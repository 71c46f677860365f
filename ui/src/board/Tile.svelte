<script lang="ts">
  import { untrack } from "svelte";
  import type { Art } from "../art/sheet";
  import { lookOf } from "./emphasis";
  import { placeOf, type Size } from "./geometry";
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
    isShuffling: () => boolean;
  }

  const { piece, turned, picture, art, cell, wait, isShuffling }: Props = $props();
  const { tile, emphasis } = $derived(piece);
  const place = $derived(placeOf(tile, turned));
  const firstWait = untrack(() => wait);
  /** Asked only as the tile moves, so that the end of a shuffle restyles nothing. */
  const shuffled = $derived(tile && untrack(isShuffling));
</script>

<div
  class={["tile", { emphasis, shuffled, arriving: firstWait !== undefined }]}
  data-tile={tile.id}
  data-row={tile.row}
  data-col={tile.col}
  data-kind={tile.kind}
  data-selected={emphasis?.selected ? "" : undefined}
  data-hinted={emphasis?.mark === "hint" ? "" : undefined}
  data-mistake={emphasis?.mark === "mistake" ? "" : undefined}
  data-lit={emphasis?.lit ? "" : undefined}
  style:translate="{place.x * 100}% {place.y * 100}%"
  style:animation-delay={firstWait ? `calc(var(--beat) * ${firstWait})` : undefined}
>
  <img src={picture} alt="" />{#if emphasis && art && lookOf(emphasis)}
    <div class={["raised", emphasis.mark, { refused: emphasis.refused }]}>
      <Raised {art} look={lookOf(emphasis)!} {cell} />
    </div>
  {/if}
</div>

<style>
  .tile {
    position: absolute;
    width: 100%;
    height: 100%;
    contain: size layout style;
    transition: inherit;
    animation: inherit;
  }

  /* Not before it has a picture. */
  :global(.pictured) > .arriving {
    animation-name: arrive;
  }

  /* Tiles have far to go, so they take longer. */
  .shuffled {
    transition: translate calc(var(--beat) * 4.8) cubic-bezier(0.6, 0, 0.2, 1);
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

  .emphasis {
    z-index: 3;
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
