<!-- @component A small picture of a board, as large as fits in `room`. None of its tiles is in play. -->
<script lang="ts">
  import type { BoardView } from "../backend";
  import { boardArt } from "../board/art.svelte";
  import { areaOf, cellOf, lay, outerSize, type Size } from "../board/geometry";
  import Mat from "../board/Mat.svelte";
  import { Pieces } from "../board/pieces.svelte";
  import type { Face } from "../tilesets";

  interface Props {
    board: BoardView;
    room: Size;
    turned?: boolean;
    /** Without them, the tiles are face down. */
    faces?: Map<string, Face>;
  }

  const { board, room, turned = false, faces }: Props = $props();

  const { cols, rows } = $derived(board);
  const layout = $derived(lay(cols, rows, turned, room));
  const size = $derived(outerSize(layout));
  const pieces = new Pieces(() => board.tiles);
  const art = boardArt(
    () => faces ?? new Map(),
    () => cellOf(layout),
  );
</script>

<div aria-hidden="true" style:width="{size.width}px" style:height="{size.height}px">
  <Mat {layout} room={size} veiled={false}>
    {#each board.stones as point, index (index)}
      <img src={art.stone()} alt="" style:grid-area={areaOf(point, turned)} />
    {/each}
    {#each pieces.all as { tile } (tile.id)}
      <img
        src={faces ? art.face(tile.kind) : art.back()}
        alt=""
        style:grid-area={areaOf(tile, turned)}
      />
    {/each}
  </Mat>
</div>

<style>
  div {
    position: relative;
    flex: none;
    contain: strict;
  }

  img {
    width: 100%;
    height: 100%;
  }

  img:not([src]) {
    visibility: hidden;
  }
</style>
