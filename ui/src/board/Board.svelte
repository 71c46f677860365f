<!-- @component Draws a board in all the room of its parent, and reports taps. It knows no rules. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import stone from "../art/stone.svg";
  import type { Advice, BoardView, Effect, Point, TileId } from "../backend";
  import type { Face } from "../tilesets";
  import At from "./At.svelte";
  import { asBitmap } from "./bitmaps";
  import { largestCell } from "./camera";
  import type { Feed } from "./feed";
  import { fit, type Layout } from "./geometry";
  import Grid from "./Grid.svelte";
  import Link from "./Link.svelte";
  import Mat from "./Mat.svelte";
  import Match from "./Match.svelte";
  import { Scene } from "./scene.svelte";
  import Tile from "./Tile.svelte";
  import { keepUnchanged, markOf } from "./tiles";
  import Viewport from "./Viewport.svelte";
  import WhyNot from "./WhyNot.svelte";

  interface Props {
    board: BoardView;
    /** By kind. Without them, the tiles are face down. */
    faces?: Map<string, Face>;
    selected?: TileId | null;
    advice?: Advice | null;
    effects?: Feed<Effect>;
    /** Without it, the board is only a picture. */
    ontap?: (tile: TileId) => void;
    onlayout?: (layout: Layout) => void;
    /** Drawn over the tiles. */
    children?: Snippet<[Layout]>;
  }

  const {
    board,
    faces,
    selected = null,
    advice = null,
    effects,
    ontap,
    onlayout,
    children,
  }: Props = $props();
  /** The beats that a deal takes to sweep from one corner to the other. */
  const SWEEP = 3;

  let width = $state(0);
  let height = $state(0);
  let viewport = $state<Viewport>();
  let grid = $state<Grid>();
  let cursor = $state.raw<Point>({ row: 0, col: 0 });
  let dealt = $state(false);
  const scene = new Scene();
  const keep = keepUnchanged();

  // These stay the same from one view to the next, so a tap wakes only the tiles it changes.
  const { cols, rows, mayTurn } = $derived(board);
  const room = $derived({ width, height });
  const layout = $derived(fit(cols, rows, mayTurn, room));
  const tiles = $derived(keep(board.tiles));
  const pictures = $derived(
    new Map(
      [...(faces ?? [])].map(([kind, { url }]) => [kind, asBitmap(url, largestCell(layout))]),
    ),
  );
  const advised = $derived(advice && "line" in advice ? advice : null);
  const refusal = $derived(scene.refusal.current);

  $effect(() => effects?.subscribe(play));

  $effect(() => {
    dealt = width > 0;
    if (dealt) onlayout?.(layout);
  });

  export const focus = (): void => grid?.focus();
  export const zoom = (factor: number): void => viewport?.zoom(factor);

  function play(effect: Effect): void {
    scene.play(effect);
    if (advised && (effect.type === "advised" || effect.type === "travelled")) {
      moveCursor(advised.line.tiles[0], advised.line.tiles);
    }
  }

  function moveCursor(to: Point, inView = [to]): void {
    cursor = to;
    viewport?.show(inView);
  }

  function tap(tile: TileId): void {
    scene.litKind.clear();
    ontap?.(tile);
  }

  function hold(id: TileId): void {
    // The press may have matched the tile away, and then there is nothing to look for.
    const tile = tiles.find((each) => each.id === id);
    if (tile && faces) scene.light(tile.kind);
  }
</script>

<div class="board" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}
    <Viewport bind:this={viewport} {layout} {room} live={!!ontap} ontap={tap} onhold={hold}>
      <Mat {layout} {room} veiled={!!scene.litKind.current}>
        {#if ontap}
          <Grid
            bind:this={grid}
            stones={board.stones}
            {tiles}
            {faces}
            {layout}
            {selected}
            {cursor}
            ontap={tap}
            onhold={hold}
            onmove={moveCursor}
          />
        {/if}
        <div aria-hidden="true">
          {#each board.stones as point, index (index)}
            <At {point} {layout}><img src={stone} alt="" data-stone /></At>
          {/each}
          <div class={{ shuffling: scene.shuffling.current }}>
            {#each tiles as tile (tile.id)}
              <Tile
                {tile}
                turned={layout.turned}
                face={pictures.get(tile.kind)}
                selected={tile.id === selected}
                mark={markOf(tile.id, advised)}
                lit={tile.kind === scene.litKind.current}
                refused={refusal?.tiles.includes(tile.id) ?? false}
                wait={dealt ? 0 : (SWEEP * (tile.row + tile.col)) / (rows + cols)}
              />
            {/each}
          </div>
          {@render children?.(layout)}
          {#if advised}<Link path={advised.line.path} {layout} look={advised.type} />{/if}
          {#if refusal}<WhyNot why={refusal.why} {layout} />{/if}
          {#each scene.matches as match (match)}
            <Match
              {match}
              face={pictures.get(match.line.tiles[0].kind)}
              {layout}
              ondone={() => scene.finish(match)}
            />
          {/each}
        </div>
      </Mat>
    </Viewport>
  {/if}
</div>

<style>
  .board {
    position: relative;
    height: 100%;
    isolation: isolate;
  }

  img {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
