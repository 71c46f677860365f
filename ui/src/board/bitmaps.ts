import type { Size } from "./geometry";

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

/** Sizes a canvas, which clears it. It stays off the GPU, where many small ones are costly. */
export function penFor(canvas: HTMLCanvasElement, size: Size): CanvasRenderingContext2D {
  return Object.assign(canvas, size).getContext("2d", { willReadFrequently: true })!;
}

export function scaled({ width, height }: Size, factor: number): Size {
  return { width: Math.round(width * factor), height: Math.round(height * factor) };
}
