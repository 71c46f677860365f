// Draws the board's SVGs into sheets. A webview would spend a tenth of a second on a set of faces.
import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import sharp from "sharp";
import type { Plugin } from "vite";
import { BOARD_ART, SHEET_SIDES } from "../../ui/src/art/sheet.ts";
import { isStale, ROOT } from "../lib/programs.js";
import { readManifest, setIds, setPath } from "./faces.ts";

const ART = join(ROOT, "ui/src/art");
const SHEETS = join(ART, "sheets");

const RECIPE = ["scripts/art/sheets.ts", "ui/src/art/sheet.ts"];

async function drawSheet(folder: string, names: readonly string[], side: number): Promise<void> {
  const files = names.map((name) => join(folder, `${name}.svg`));
  const sheet = join(SHEETS, `${basename(folder)}-${side}.webp`);
  if (!isStale(sheet, [...RECIPE, join(folder, "manifest.json"), ...files])) return;

  const squares = files.map((file) => sharp(file).resize(side, side).png().toBuffer());
  await sharp(await Promise.all(squares), { join: { across: files.length } })
    // Any finer looks the same, and takes the deb past its limit.
    .webp({ quality: 85, alphaQuality: 70, smartSubsample: true })
    .toFile(sheet);
}

export const sheets: Plugin = {
  name: "sheets",
  async buildStart() {
    mkdirSync(SHEETS, { recursive: true });
    const idsOf = (set: string): string[] => readManifest(set).faces.map(({ id }) => id);
    await Promise.all(
      SHEET_SIDES.flatMap((side) => [
        drawSheet(join(ART, "board"), BOARD_ART, side),
        ...setIds.map((set) => drawSheet(setPath(set), idsOf(set), side)),
      ]),
    );
  },
};
