import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sharp, { type Sharp } from "sharp";
import type { Manifest } from "../../ui/src/tilesets/manifest";

const ROOT = fileURLToPath(new URL("../../ui/src/tilesets", import.meta.url));

/** The colour of the tile that the page draws under a face. */
export const PLATE = "#fbf1dc";

export const setIds: string[] = readdirSync(ROOT, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

export function setPath(setId: string, file = ""): string {
  if (!setIds.includes(setId)) {
    throw new Error(`No tile set "${setId}". The sets are: ${setIds.join(", ")}.`);
  }
  return join(ROOT, setId, file);
}

export function readManifest(setId: string): Manifest {
  return JSON.parse(readFileSync(setPath(setId, "manifest.json"), "utf8")) as Manifest;
}

/** A face on its plate, `size` pixels square. */
export function renderFace(setId: string, faceId: string, size: number): Sharp {
  return sharp(setPath(setId, `${faceId}.svg`))
    .resize(size, size)
    .flatten({ background: PLATE });
}
