/* eslint-disable svelte/prefer-svelte-reactivity -- Only `all` and the pieces are observed. */
import { untrack } from "svelte";
import type { Tile, TileId } from "../backend";
import type { Emphasis } from "./emphasis";

/** A tile on screen. */
export class Piece {
  tile: Tile;
  emphasis = $state.raw<Emphasis>();

  constructor(tile: Tile) {
    this.tile = $state.raw(tile);
  }
}

/**
 * Every view is fresh JSON. This keeps one piece for each tile and writes only what differs, so that
 * a tap costs as much as it changes, and not as much as the board holds.
 */
export class Pieces {
  #byId = new Map<TileId, Piece>();
  /** In a lasting order: moving an element would cut its slide short. */
  all = $state.raw<Piece[]>([]);

  constructor(tiles: () => Tile[], emphases?: () => Map<TileId, Emphasis>) {
    this.#follow(untrack(tiles));

    $effect.pre(() => {
      const next = tiles();
      untrack(() => this.#follow(next));
    });

    $effect.pre(() => {
      const raised = [...(emphases?.() ?? [])].map(([id, emphasis]) => {
        const piece = this.#byId.get(id);
        if (piece) piece.emphasis = emphasis;
        return piece;
      });
      return () => raised.forEach((piece) => piece && (piece.emphasis = undefined));
    });
  }

  #follow(tiles: Tile[]): void {
    const gone = new Set(this.#byId.keys());
    for (const tile of tiles) {
      const piece = this.#byId.get(tile.id);
      gone.delete(tile.id);
      if (!piece) this.#byId.set(tile.id, new Piece(tile));
      else if (!isSame(piece.tile, tile)) piece.tile = tile;
    }
    for (const id of gone) this.#byId.delete(id);
    if (gone.size > 0 || tiles.length !== this.all.length) this.all = [...this.#byId.values()];
  }
}

function isSame(a: Tile, b: Tile): boolean {
  return a.row === b.row && a.col === b.col && a.kind === b.kind;
}
