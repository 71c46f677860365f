import { SvelteMap } from "svelte/reactivity";

/** Sizes are rounded up to this, so that resizing a window makes few new bitmaps. */
const SIZE_STEP = 32;

const bitmaps = new SvelteMap<string, string>();
const begun = new Set<string>();

export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

async function draw(url: string, size: number): Promise<string> {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  canvas
    .getContext("2d", { willReadFrequently: true })!
    .drawImage(await loadImage(url), 0, 0, size, size);
  // Decoded before it is shown, so that the change is not seen.
  return (await loadImage(canvas.toDataURL())).src;
}

/**
 * A square SVG as a bitmap of at least `side` CSS pixels, or the SVG itself until that is ready.
 * A webview without a GPU draws an SVG anew, path by path, whenever anything moves over it.
 */
export function asBitmap(url: string, side: number): string {
  const size = Math.ceil((side * devicePixelRatio) / SIZE_STEP) * SIZE_STEP;
  const key = `${size} ${url}`;
  if (!begun.has(key)) {
    begun.add(key);
    // If it fails, the SVG stays, which is only slower.
    draw(url, size).then((bitmap) => bitmaps.set(key, bitmap), console.warn);
  }
  return bitmaps.get(key) ?? url;
}
