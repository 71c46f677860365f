import type { Art } from "../art/sheet";
import type { Localized, LookAlikes, Manifest } from "./manifest";
import { pickDistinct } from "./pick";

export type { Localized };

export interface Face {
  id: string;
  art: Art;
  featured?: boolean;
  signature?: boolean;
  name: Localized;
  about?: Localized;
}

export interface TileSet {
  id: string;
  name: Localized;
  credit?: string;
  faces: Face[];
}

const DEFAULT_SET = "mooncakes";

const manifests = import.meta.glob<Manifest>("./*/manifest.json", {
  eager: true,
  import: "default",
});
const lookAlikes = import.meta.glob<LookAlikes>("./*/look-alikes.json", {
  eager: true,
  import: "default",
});

function load([path, manifest]: [string, Manifest]): TileSet {
  const id = path.split("/")[1];
  const faces = manifest.faces.map((face, index) => ({ ...face, art: { sheet: id, index } }));
  return { ...manifest, id, faces };
}

/** Every folder here that has a manifest, mooncakes first. */
export const tileSets: TileSet[] = Object.entries(manifests)
  .map(load)
  .sort((a, b) => Number(b.id === DEFAULT_SET) - Number(a.id === DEFAULT_SET));

/**
 * Gives each kind its own face. The same kinds and seed always get the same faces, so pass the
 * kinds that were dealt, not those still on the board.
 */
export function chooseFaces(setId: string, kinds: string[], seed: number): Map<string, Face> {
  const set = tileSets.find(({ id }) => id === setId) ?? tileSets[0];
  const letters = [...new Set(kinds)].sort();
  if (letters.length > set.faces.length) {
    throw new RangeError(`${set.id} has ${set.faces.length} faces for ${letters.length} kinds`);
  }
  const alike = lookAlikes[`./${set.id}/look-alikes.json`] ?? {};
  const faces = pickDistinct(set.faces, letters.length, alike, seed);
  return new Map(letters.map((letter, index) => [letter, faces[index]]));
}
