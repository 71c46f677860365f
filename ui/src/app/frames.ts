/** Resolves once the next frame is drawn. */
export function frameDrawn(): Promise<void> {
  return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}
