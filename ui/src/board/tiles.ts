import type { Advice, Tile, TileId } from "../backend";

/**
 * Every view is fresh JSON. This returns a function that hands back the old object for each tile
 * that has not changed, and the old list if none has, so that Svelte leaves them alone.
 */
export function keepUnchanged(): (tiles: Tile[]) => Tile[] {
  let kept: Tile[] = [];
  return (tiles) => {
    const before = new Map(kept.map((tile) => [tile.id, tile]));
    const next = tiles.map((tile) => {
      const old = before.get(tile.id);
      return old?.row === tile.row && old.col === tile.col && old.kind === tile.kind ? old : tile;
    });
    if (next.length !== kept.length || next.some((tile, i) => tile !== kept[i])) kept = next;
    return kept;
  };
}

export type Mark = "hint" | "mistake";

/** The mark that `advice` puts on a tile. */
export function markOf(tile: TileId, advice: Advice | null): Mark | undefined {
  if (advice && "line" in advice && advice.line.tiles.some(({ id }) => id === tile)) {
    return advice.type;
  }
}
