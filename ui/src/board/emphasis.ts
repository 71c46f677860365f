import type { TileId } from "../backend";
import type { RaisedLook } from "./plates";

export type Mark = "hint" | "mistake";

/** Why a tile stands out from the rest. */
export interface Emphasis {
  selected?: boolean;
  mark?: Mark;
  refused?: boolean;
  /** One of the kind that the player asked to see. */
  lit?: boolean;
}

/** Gathers the reasons by tile. */
export function emphasize(...reasons: [TileId[], Emphasis][]): Map<TileId, Emphasis> {
  const byTile = new Map<TileId, Emphasis>();
  for (const [tiles, reason] of reasons) {
    for (const tile of tiles) byTile.set(tile, { ...byTile.get(tile), ...reason });
  }
  return byTile;
}

export function lookOf({ selected, refused, mark }: Emphasis): RaisedLook | undefined {
  if (selected) return "selected";
  return refused || mark === "mistake" ? "wrong" : mark;
}
