const USUAL_BEAT_MS = 100;

/** Every movement lasts a multiple of the beat, in scripts as in style sheets (`--beat`). */
export const tempo = { beatMs: USUAL_BEAT_MS };

/** `speed` is 1 as usual. Under reduced motion the beat is 0, so no movement is seen. */
export function setTempo(speed: number, reducedMotion: boolean): void {
  tempo.beatMs = reducedMotion ? 0 : USUAL_BEAT_MS / speed;
  document.documentElement.style.setProperty("--beat", `${tempo.beatMs}ms`);
}
