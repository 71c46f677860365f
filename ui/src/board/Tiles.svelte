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
    /** How the tiles that move now should slide, if at all. */
    pace?: Pace;
    sweep: boolean;
    onpictured?: () => void;
  }

  /** The beats that a deal takes to sweep from one corner to the other. */
  const SWEEP = 3;

  const props: Props = $props();
  const { board, layout, cell } = $derived(props);
  const faces = steady(() => props.faces);
  const covered = steady(() => props.covered);
  const pieces = new Pieces(
    () => board.tiles,
    () => props.emphases,
  );
  const dealt = new WeakSet(pieces.all);
  const art = boardArt(faces, () => cell);
  const pictured = $derived(pictureOf(board.kinds[0]) !== undefined);

  $effect(() => {
    if (pictured) props.onpictured?.();
  });

  function pictureOf(kind: string): string | undefined {
    return covered() ? art.back() : art.face(kind);
  }

  function waitOf(piece: Piece): number | undefined {
    const { row, col } = piece.tile;
    if (!dealt.has(piece)) return 0;
    if (props.sweep) return (SWEEP * (row + col)) / (layout.across + layout.down);
  }

  function onmove(tile: Element, from: Spot, to: Spot): void {
    if (props.pace) slide(tile, from, to, props.pace);
  }
</script>

<div aria-hidden="true">
  {#each art.stone() ? board.stones : [] as point, index (index)}
    <img src={art.stone()} alt="" data-stone style:grid-area={areaOf(point, layout.turned)} />
  {/each}
  {#each pieces.all as piece (piece)}
    <Tile
      {piece}
      turned={layout.turned}
      picture={pictureOf(piece.tile.kind)}
      art={covered() ? undefined : faces().get(piece.tile.kind)?.art}
      {cell}
      wait={waitOf(piece)}
      {onmove}
    />
  {/each}
</div>

<style>
  div {
    display: contents;
  }

  img {
    width: 100%;
    height: 100%;
  }
</style>
