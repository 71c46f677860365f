import { BOARD_ART, type Art } from "../art/sheet";
import type { Face } from "../tilesets";
import { scaled } from "./bitmaps";
import type { Size } from "./geometry";
import { pictureOf, picturesOf } from "./pictures.svelte";

function named(name: (typeof BOARD_ART)[number]): () => Art {
  const art = { sheet: "board", index: BOARD_ART.indexOf(name) };
  return () => art;
}

/** The side of a burst of petals, in cells. */
export const BURST = 2.4;

/** The bitmaps that a board is drawn with. Each is missing until it has been painted. */
export interface BoardArt {
  face(kind: string): string | undefined;
  back(): string | undefined;
  stone(): string | undefined;
}

export function boardArt(faces: () => Map<string, Face>, cell: () => Size): BoardArt {
  return {
    face: picturesOf(() => [...faces()].map(([kind, { art }]) => [kind, art]), "rest", cell),
    back: pictureOf(named("tile-back"), "down", cell),
    stone: pictureOf(named("stone"), "bare", cell),
  };
}

export function burstArt(cell: () => Size): () => string | undefined {
  return pictureOf(named("petals"), "bare", () => {
    const side = Math.min(cell().width, cell().height);
    return scaled({ width: side, height: side }, BURST);
  });
}
