import { artOn, type Art } from "../art/sheet";
import type { Face } from "../tilesets";
import { scaled } from "./bitmaps";
import type { Size } from "./geometry";
import { picturesOf } from "./pictures.svelte";
import type { Look } from "./plates";

const NAMES = ["petals", "stone", "tile-back"];
const [petals, stone, back] = NAMES.map((name) => artOn("board", NAMES, name));

/** The side of a burst of petals, in cells. */
export const BURST = 2.4;

/** The bitmaps that a board is drawn with. Each is missing until it has been painted. */
export interface BoardArt {
  face(kind: string): string | undefined;
  back(): string | undefined;
  stone(): string | undefined;
}

function pictureOf(art: Art, ...rest: [Look, () => Size]): () => string | undefined {
  const picture = picturesOf(() => [art], ...rest);
  return () => picture(art);
}

export function boardArt(faces: () => Map<string, Face>, cell: () => Size): BoardArt {
  const face = picturesOf(() => [...faces().values()].map(({ art }) => art), "rest", cell);
  return {
    face: (kind) => face(faces().get(kind)?.art),
    back: pictureOf(back, "down", cell),
    stone: pictureOf(stone, "bare", cell),
  };
}

export function burstArt(cell: () => Size): () => string | undefined {
  return pictureOf(petals, "bare", () => {
    const side = Math.min(cell().width, cell().height);
    return scaled({ width: side, height: side }, BURST);
  });
}
