function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea, select");
}

/** Reload, print, find and view source. */
function isBrowserShortcut({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return /^F[357]$/.test(key) || ((ctrlKey || metaKey) && /^[rpfgu]$/i.test(key));
}

/** Turns off the habits of a web page that a style sheet cannot. */
export function behaveLikeAnApp(): void {
  for (const type of ["contextmenu", "dragstart"]) {
    addEventListener(type, (event) => isTextField(event.target) || event.preventDefault());
  }
  addEventListener("keydown", (event) => isBrowserShortcut(event) && event.preventDefault());
  // WebKit rings whatever a script focuses, so the style sheet is told when no ring is wanted.
  const { dataset } = document.documentElement;
  addEventListener("pointerdown", () => (dataset.input = "pointer"), true);
  addEventListener("keydown", () => (dataset.input = "keys"), true);
}
