import QuickLRU from "quick-lru";
import { untrack } from "svelte";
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

function pictureOf(art: Art, look: Look, size: Size): Promise<HTMLImageElement> {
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
 * Gives the address of each art's bitmap, plate and all, at just the size shown. Without a GPU, a
 * webview draws the board anew whenever anything moves over it, and has time only to copy pixels.
 * The bitmaps arrive all at once, a moment after they are asked for.
 */
export function picturesOf(
  arts: () => Art[],
  look: Look,
  size: () => Size,
): (art: Art | undefined) => string | undefined {
  let pictures = $state.raw(new Map<Art | undefined, string>());

  $effect(() => {
    const wanted = arts();
    const pixels = scaled(size(), devicePixelRatio.current!);
    if (pixels.width === 0) return;
    let current = true;
    async function paint(): Promise<void> {
      const images = await Promise.all(wanted.map((art) => pictureOf(art, look, pixels)));
      if (current) pictures = new Map(wanted.map((art, index) => [art, images[index].src]));
    }
    // The old pictures serve meanwhile, so this gives way to taps and to further resizing.
    async function repaint(): Promise<void> {
      await new Promise((wake) => setTimeout(wake, REPAINT_AFTER_MS));
      for (const art of wanted) if (current) await pictureOf(art, look, pixels);
      if (current) await paint();
    }
    const resized = untrack(() => wanted.every((art) => pictures.has(art)));
    (resized ? repaint : paint)();
    return () => (current = false);
  });

  return (art) => pictures.get(art);
}
