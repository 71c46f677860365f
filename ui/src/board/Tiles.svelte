<!-- @component The stones and tiles of a board. -->
<script lang="ts">
  import type { BoardView, TileId } from "../backend";
  import type { Face } from "../tilesets";
  import { boardArt } from "./art.svelte";
  import At from "./At.svelte";
  import type { Emphasis } from "./emphasis";
  import type { Layout, Size } from "./geometry";
  import { Pieces, type Piece } from "./pieces.svelte";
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
    shuffling: boolean;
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

{#each props.board.stones as point, index (index)}
  <At {point} layout={props.layout}>
    {#if art.stone()}<img src={art.stone()} alt="" data-stone />{/if}
  </At>
{/each}
<div class={{ pictured }}>
  {#each pieces.all as piece (piece)}
    <Tile
      {piece}
      turned={props.layout.turned}
      picture={pictureOf(piece.tile.kind)}
      art={covered() ? undefined : faces().get(piece.tile.kind)?.art}
      cell={props.cell}
      wait={waitOf(piece)}
      isShuffling={() => props.shuffling}
    />
  {/each}
</div>

<style>
  img {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  /* The tiles inherit these. Worked out from the variables by each, they would double a restyle. */
  div {
    position: absolute;
    width: var(--cell-width);
    height: var(--cell-height);
    transition: translate calc(var(--beat) * 1.9) var(--settle) calc(var(--beat) * 0.9);
    animation: none calc(var(--beat) * 2.2) var(--settle) backwards;
  }
</style>
