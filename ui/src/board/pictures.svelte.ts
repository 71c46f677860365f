import QuickLRU from "quick-lru";
import { devicePixelRatio } from "svelte/reactivity/window";
import type { Art } from "../art/sheet";
import { scaled, loadImage } from "./bitmaps";
import type { Size } from "./geometry";
import { paintPlate, type Look } from "./plates";

/** Room for a few boards' worth. A picture that is on screen outlives its place here. */
const MOST_KEPT = 100;
/** While a window is being resized, the old pictures are stretched. */
const REPAINT_AFTER_MS = 120;

const kept = new QuickLRU<string, Promise<HTMLImageElement>>({ maxSize: MOST_KEPT });

function bitmapOf(art: Art, look: Look, size: Size): Promise<HTMLImageElement> {
  const key = JSON.stringify([art, look, size]);
  if (!kept.has(key)) {
    kept.set(
      key,
      paintPlate(art, look, size).then((plate) => loadImage(plate.toDataURL())),
    );
  }
  return kept.get(key)!;
}

/**
 * Gives the address of each named art's bitmap, plate and all, at just the size shown. Without a
 * GPU, a webview draws the board anew whenever anything moves over it, and has time only to copy
 * pixels. The bitmaps arrive all at once, and until then a name keeps the one it had.
 */
export function picturesOf(
  arts: () => [name: string, art: Art][],
  look: Look,
  size: () => Size,
): (name: string) => string | undefined {
  let pictures = $state.raw<Record<string, string>>({});
  let painted: Art[] = [];

  $effect(() => {
    const named = arts();
    const wanted = named.map(([, art]) => art);
    const pixels = scaled(size(), devicePixelRatio.current!);
    if (pixels.width === 0) return;
    let current = true;
    async function paint(): Promise<void> {
      const images = await Promise.all(wanted.map((art) => bitmapOf(art, look, pixels)));
      if (!current) return;
      painted = wanted;
      pictures = Object.fromEntries(named.map(([name], index) => [name, images[index].src]));
    }
    // The old pictures serve meanwhile, so this gives way to taps and to further resizing.
    async function repaint(): Promise<void> {
      await new Promise((wake) => setTimeout(wake, REPAINT_AFTER_MS));
      for (const art of wanted) if (current) await bitmapOf(art, look, pixels);
      if (current) await paint();
    }
    const onlyResized = wanted.every((art, index) => art === painted[index]);
    (onlyResized ? repaint : paint)();
    return () => (current = false);
  });

  return (name) => pictures[name];
}

/** The same for one art. */
export function pictureOf(art: () => Art, look: Look, size: () => Size): () => string | undefined {
  const picture = picturesOf(() => [["", art()]], look, size);
  return () => picture("");
}
