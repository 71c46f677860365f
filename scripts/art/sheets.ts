// Draws the board's SVGs into sheets. A webview would spend a tenth of a second on a set of faces.
import { mkdirSync, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import sharp from "sharp";
import type { Plugin } from "vite";
import { SHEET_SIDES } from "../../ui/src/art/sheet.ts";
import { ROOT } from "../lib/programs.js";
import { setIds, setPath } from "./faces.ts";

const ART = join(ROOT, "ui/src/art");
const SHEETS = join(ART, "sheets");

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

async function drawSheet(folder: string, side: number): Promise<void> {
  const names = readdirSync(folder).flatMap((file) => file.match(/^.+(?=\.svg$)/) ?? []);
  const files = names.sort().map((name) => join(folder, `${name}.svg`));
  const sheet = join(SHEETS, `${basename(folder)}-${side}.webp`);
  if ([folder, ...files].every((source) => changedAt(source) < changedAt(sheet))) return;

  const squares = files.map((file) => sharp(file).resize(side, side).png().toBuffer());
  await sharp(await Promise.all(squares), { join: { across: files.length } })
    .webp({ quality: 92, smartSubsample: true })
    .toFile(sheet);
}

export const sheets: Plugin = {
  name: "sheets",
  async buildStart() {
    mkdirSync(SHEETS, { recursive: true });
    const folders = [join(ART, "board"), ...setIds.map((id) => setPath(id))];
    await Promise.all(
      folders.flatMap((folder) => SHEET_SIDES.map((side) => drawSheet(folder, side))),
    );
  },
};
