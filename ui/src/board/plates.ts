import type { Art } from "../art/sheet";
import { loadArt, penFor } from "./bitmaps";
import type { Size } from "./geometry";

/** A plate that stands out has a ring and a tint, named by their tokens. */
const STANDING_OUT = {
  selected: { ring: "--chosen-edge", tint: "--chosen" },
  hint: { ring: "--hint", tint: "--hint-plate" },
  wrong: { ring: "--wrong", tint: "--wrong-plate" },
};

export type RaisedLook = keyof typeof STANDING_OUT;
/** `bare` is the art with no plate under it. */
export type Look = RaisedLook | "rest" | "down" | "bare";

/** In cells. */
const GAP = 0.03;
const RING = 0.05;
const LIP = 0.07;
const CORNER = 0.19;
/** The share of the plate's top that a face takes. */
const FACE = 0.94;

const colours = new Map<string, string>();

/** Plates are the same by day and by night. Asking each time would force a restyle. */
function colour(token: string): string {
  if (!colours.has(token)) {
    colours.set(token, getComputedStyle(document.documentElement).getPropertyValue(token));
  }
  return colours.get(token)!;
}

/**
 * Paints the art on a plate that fills `size`. A raised plate gives its size `atRest`, and so is
 * drawn from the sheet that the board has already loaded.
 */
export async function paintPlate(
  art: Art,
  look: Look,
  size: Size,
  atRest: Size = size,
): Promise<HTMLCanvasElement> {
  const { width, height } = size;
  const cell = Math.min(width, height);
  const drawArt = await loadArt(art, FACE * Math.min(atRest.width, atRest.height));
  const pen = penFor(document.createElement("canvas"), size);
  if (look === "bare") {
    drawArt(pen, (width - cell) / 2, (height - cell) / 2, cell);
    return pen.canvas;
  }

  function fill(inset: number, lip: number, style: string | CanvasGradient): void {
    pen.beginPath();
    const corner = (CORNER + GAP) * cell - Math.min(inset, GAP * cell);
    pen.roundRect(inset, inset, width - 2 * inset, height - 2 * inset - lip, corner);
    pen.fillStyle = style;
    pen.fill();
  }

  const raised = look === "rest" || look === "down" ? undefined : STANDING_OUT[look];
  // Whole pixels keep the edges sharp.
  const inset = Math.round((raised ? RING : GAP) * cell) || 0.5;
  const lip = Math.round(LIP * cell);
  const top = { width: width - 2 * inset, height: height - 2 * inset - lip };

  if (look === "down") {
    const side = Math.max(top.width, top.height);
    fill(inset, 0, colour("--back-edge"));
    fill(inset, lip, colour("--back-edge"));
    pen.clip();
    drawArt(pen, (width - side) / 2, (height - lip - side) / 2, side);
    fill(inset, lip, colour("--back-shade"));
    return pen.canvas;
  }

  const [from, to] = raised ? [-0.5, 0.6] : [0, 1];
  const shading = pen.createLinearGradient(0, from * top.height, 0, to * top.height);
  shading.addColorStop(0, colour("--plate-top"));
  shading.addColorStop(1, colour(raised?.tint ?? "--plate"));
  fill(raised ? 0 : inset, 0, colour(raised?.ring ?? "--plate-edge"));
  fill(inset, lip, shading);
  const side = FACE * Math.min(top.width, top.height);
  drawArt(pen, (width - side) / 2, (height - lip - side) / 2, side);
  return pen.canvas;
}
