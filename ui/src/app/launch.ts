import { frameDrawn } from "./frames";

let finish: () => void;

/** Resolves after the first frame with the board's pictures in it. What can wait, waits for this. */
export const launched = new Promise<void>((resolve) => (finish = resolve));

// `npm run bench` times a launch by these. The second follows whatever was waiting.
launched.then(() => {
  performance.mark("drawn");
  setTimeout(() => performance.mark("free"));
});

export function boardPictured(): void {
  frameDrawn().then(finish);
}
