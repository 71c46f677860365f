import { BOARD_ART } from "../art/sheet";
import type { Face } from "../tilesets";
import { scaled } from "./bitmaps";
import type { Size } from "./geometry";
import { pictureOf, picturesOf } from "./pictures.svelte";

const [petals, stone, back] = BOARD_ART.map((_, index) => ({ sheet: "board", index }));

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
    back: pictureOf(() => back, "down", cell),
    stone: pictureOf(() => stone, "bare", cell),
  };
}

export function burstArt(cell: () => Size): () => string | undefined {
  return pictureOf(
    () => petals,
    "bare",
    () => {
      const side = Math.min(cell().width, cell().height);
      return scaled({ width: side, height: side }, BURST);
    },
  );
}
