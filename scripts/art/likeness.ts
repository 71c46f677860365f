import {
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  oklab,
  type Oklab,
  type Rgb,
} from "culori";
import sharp, { type Sharp } from "sharp";
import type { LookAlikes } from "../../ui/src/tilesets/manifest";
import { readManifest, renderFace, setPath } from "./faces";

const SIZE = 32;
/** Players hunt by a glance, which sees blots of colour rather than detail. */
const GLANCE_BLUR = 3;

/** How many of the closest pairs count as look-alikes, of the 630 in a set. */
const ALIKE_PER_VISION = 12;
const ALIKE_IN_TINT = 45;

const VISIONS = {
  colour: oklab,
  grey: (pixel: Rgb) => ({ l: oklab(pixel).l, a: 0, b: 0 }),
  protanopia: through(filterDeficiencyProt()),
  deuteranopia: through(filterDeficiencyDeuter()),
  tritanopia: through(filterDeficiencyTrit()),
};

export interface Pair {
  ids: [string, string];
  /** Root mean square Oklab difference per pixel: 0 is identical, 100 is black against white. */
  distance: number;
}

/** Every pair of a set's faces, closest first. */
export interface Ranking {
  visions: Record<string, Pair[]>;
  /** By average colour alone, which keeps a small game from being all browns. */
  tint: Pair[];
}

function through(filter: (pixel: Rgb) => Rgb) {
  return (pixel: Rgb) => oklab(filter(pixel));
}

async function pixelsOf(...images: Sharp[]): Promise<Rgb[]> {
  const bytes = Buffer.concat(await Promise.all(images.map((image) => image.raw().toBuffer())));
  return Array.from({ length: bytes.length / 3 }, (_, index) => {
    const [r, g, b] = [0, 1, 2].map((channel) => bytes[index * 3 + channel] / 255);
    return { mode: "rgb", r, g, b };
  });
}

function distance(first: number[], second: number[]): number {
  const squares = first.reduce((sum, value, index) => sum + (value - second[index]) ** 2, 0);
  return 100 * Math.sqrt(squares / (first.length / 3));
}

function rank(ids: string[], faces: Rgb[][], see: (pixel: Rgb) => Omit<Oklab, "mode">): Pair[] {
  const seen = faces.map((pixels) =>
    pixels.map((pixel) => see(pixel)).flatMap(({ l, a, b }) => [l, a, b]),
  );
  return ids
    .flatMap((id, i) =>
      ids
        .slice(0, i)
        .map((other, j): Pair => ({ ids: [other, id], distance: distance(seen[i], seen[j]) })),
    )
    .sort((a, b) => a.distance - b.distance);
}

export async function rankPairs(setId: string): Promise<Ranking> {
  const ids = readManifest(setId).faces.map(({ id }) => id);
  const pictures = await Promise.all(
    ids
      .map((id) => renderFace(setId, id, SIZE))
      .map((face) => pixelsOf(face, face.clone().blur(GLANCE_BLUR))),
  );
  const tints = await Promise.all(
    ids.map((id) =>
      pixelsOf(
        sharp(setPath(setId, `${id}.svg`))
          .resize(1, 1)
          .removeAlpha(),
      ),
    ),
  );
  return {
    visions: Object.fromEntries(
      Object.entries(VISIONS).map(([vision, see]) => [vision, rank(ids, pictures, see)]),
    ),
    tint: rank(ids, tints, oklab),
  };
}

/** The closest pairs of each list in the ranking, and `extra` more of each. */
export function findLookAlikes({ visions, tint }: Ranking, extra = 0): LookAlikes {
  const pairs = Object.values(visions)
    .flatMap((ranked) => ranked.slice(0, ALIKE_PER_VISION + extra))
    .concat(tint.slice(0, ALIKE_IN_TINT + extra));
  const namesIn = (some: Pair[]) => [...new Set(some.flatMap(({ ids }) => ids))].sort();
  return Object.fromEntries(
    namesIn(pairs).map((id) => [
      id,
      namesIn(pairs.filter(({ ids }) => ids.includes(id))).filter((other) => other !== id),
    ]),
  );
}
