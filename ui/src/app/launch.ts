let finish: () => void;

/** Resolves after the first frame with the board's pictures in it. What can wait, waits for this. */
export const launched = new Promise<void>((resolve) => (finish = resolve));

// `npm run bench` times a launch by this.
launched.then(() => performance.mark("drawn"));

export function boardPictured(): void {
  requestAnimationFrame(() => setTimeout(finish));
}
