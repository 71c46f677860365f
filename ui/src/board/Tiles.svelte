<!-- @component The stones and tiles of a board. -->
<script lang="ts">
  import type { BoardView, TileId } from "../backend";
  import type { Face } from "../tilesets";
  import { boardArt } from "./art.svelte";
  import type { Emphasis } from "./emphasis";
  import { areaOf, type Layout, type Size, type Spot } from "./geometry";
  import { Pieces, type Piece } from "./pieces.svelte";
  import { slide, type Pace } from "./slides";
  import { steady } from "./steady.svelte";
  import Tile from "./Tile.svelte";

  interface Props {
    board: BoardView;
    faces: Map<string, Face>;
    covered: boolean;
    emphases: Map<TileId, Emphasis>;
    layout: Layout;
    /** The size to draw a cell at, which is larger than the layout's when zoomed in. */
    cell: Size;
    /** How the tiles that move now should slide. */
    pace: Pace;
    sweep: boolean;
    onpictured?: () => void;
  }

  const props: Props = $props();
  const faces = steady(() => props.faces);
  const covered = steady(() => props.covered);
  const pieces = new Pieces(
    () => props.board.tiles,
    () => props.emphases,
  );
  const art = boardArt(faces, () => props.cell);
  const pictureOf = (kind: string): string | undefined => (covered() ? art.back() : art.face(kind));

  /** The beats that a deal takes to sweep from one corner to the other. */
  const SWEEP = 3;
  const dealt = new WeakSet(pieces.all);
  let pictured = $state(false);

  let layer = $state<HTMLElement>();
  let beatMs = 0;

  // Read before the tiles change, when it forces no restyle.
  $effect.pre(() => {
    if (layer && props.board) beatMs = 1000 * parseFloat(getComputedStyle(layer).animationDuration);
  });

  function onmove(tile: Element, from: Spot, to: Spot): void {
    slide(tile, from, to, props.pace, beatMs);
  }

  function waitOf(piece: Piece): number | undefined {
    // An undo has brought it back.
    if (!dealt.has(piece)) return 0;
    const { across, down } = props.layout;
    if (props.sweep) return (SWEEP * (piece.tile.row + piece.tile.col)) / (across + down);
  }

  $effect.pre(() => {
    if (pictured || !pictureOf(props.board.kinds[0])) return;
    pictured = true;
    props.onpictured?.();
  });
</script>

<div bind:this={layer} class={{ pictured }} aria-hidden="true">
  {#each props.board.stones as point, index (index)}
    {#if art.stone()}<img
        src={art.stone()}
        alt=""
        data-stone
        style:grid-area={areaOf(point, props.layout.turned)}
      />{/if}
  {/each}
  {#each pieces.all as piece (piece)}
    <Tile
      {piece}
      turned={props.layout.turned}
      picture={pictureOf(piece.tile.kind)}
      art={covered() ? undefined : faces().get(piece.tile.kind)?.art}
      cell={props.cell}
      wait={waitOf(piece)}
      {onmove}
    />
  {/each}
</div>

<style>
  div {
    display: contents;
    /* Only to be read by the script. */
    animation-duration: var(--beat);
  }

  img {
    width: 100%;
    height: 100%;
  }
</style>
