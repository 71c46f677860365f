import { SHEET_SIDES, type Art } from "../art/sheet";
import type { Size } from "./geometry";

const urls = import.meta.glob<string>("../art/sheets/*.webp", {
  eager: true,
  import: "default",
  query: "?url&no-inline",
});
const sheets = new Map<string, Promise<HTMLImageElement>>();

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode().catch((error) => {
    // Short of memory, a webview declines to decode ahead of time. The image still draws.
    if (image.naturalWidth === 0) throw error;
  });
  return image;
}

type DrawArt = (pen: CanvasRenderingContext2D, x: number, y: number, side: number) => void;

/** Loads the smallest sheet that will be sharp at `largest` pixels. */
export async function loadArt({ sheet, index }: Art, largest: number): Promise<DrawArt> {
  const from = SHEET_SIDES.find((side) => side >= largest) ?? SHEET_SIDES.at(-1)!;
  const url = urls[`../art/sheets/${sheet}-${from}.webp`];
  if (!sheets.has(url)) sheets.set(url, loadImage(url));
  const image = await sheets.get(url)!;
  return (pen, x, y, side) => {
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, index * from, 0, from, from, x, y, side, side);
  };
}

/** Sizes a canvas, which clears it. It stays off the GPU, where many small ones are costly. */
export function penFor(canvas: HTMLCanvasElement, size: Size): CanvasRenderingContext2D {
  return Object.assign(canvas, size).getContext("2d", { willReadFrequently: true })!;
}

export function scaled({ width, height }: Size, factor: number): Size {
  return { width: Math.round(width * factor), height: Math.round(height * factor) };
}
