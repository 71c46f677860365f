// Draws a set's faces at 96 px, at 32 px and in grey at 32 px, to judge them side by side.
import sharp, { type OverlayOptions } from "sharp";
import { PLATE, readManifest, renderFace } from "./faces";

const WIDTH = 1008;
const BANDS = [
  { size: 96, cell: 112, grey: false },
  { size: 32, cell: 42, grey: false },
  { size: 32, cell: 42, grey: true },
];

const [setId, output] = process.argv.slice(2);
if (!output) {
  console.error("Usage: npm run art:sheet -- SET OUTPUT.png");
  process.exit(2);
}

const { faces } = readManifest(setId);
const pictures: OverlayOptions[] = [];
let height = 0;
for (const { size, cell, grey } of BANDS) {
  const columns = WIDTH / cell;
  const margin = (cell - size) / 2;
  for (const [index, { id }] of faces.entries()) {
    pictures.push({
      input: await renderFace(setId, id, size).greyscale(grey).png().toBuffer(),
      left: (index % columns) * cell + margin,
      top: height + Math.floor(index / columns) * cell + margin,
    });
  }
  height += Math.ceil(faces.length / columns) * cell;
}
await sharp({ create: { width: WIDTH, height, channels: 3, background: PLATE } })
  .composite(pictures)
  .toFile(output);
