import type { Effect } from "../backend";

/** One pluck of a string. */
export interface Note {
  /** Steps along the pentatonic scale from the tonic. */
  step: number;
  /** Seconds after the cue begins. */
  at: number;
  /** Seconds until it has died away. */
  rings: number;
  /** From 0 to 1. */
  force: number;
}

/** D above middle C, as a guzheng is tuned. */
const TONIC_HZ = 293.66;
const SEMITONES = [0, 2, 4, 7, 9];
/** Two octaves up. Any higher is shrill, so a longer combo adds a flourish. */
const TOP_STEP = 10;

export function pitchOf(step: number): number {
  const octave = Math.floor(step / SEMITONES.length);
  return TONIC_HZ * 2 ** (octave + SEMITONES[step - octave * SEMITONES.length] / 12);
}

function run(steps: number[], gap: number, rings: number, force: number, from = 0): Note[] {
  return steps.map((step, index) => ({ step, at: from + index * gap, rings, force }));
}

export function matchCue(combo: number): Note[] {
  const step = Math.min(Math.max(combo, 1) + 1, TOP_STEP);
  const flourish = combo >= TOP_STEP ? run([step + 1 + (combo % 3)], 0, 0.7, 0.35, 0.09) : [];
  return [...run([step], 0, 1.1, 0.9), ...run([step - 5], 0, 0.8, 0.3), ...flourish];
}

export const LOW_TIME = run([3, 3], 0.16, 0.3, 0.6);
export const LAST_SECONDS = run([8], 0, 0.14, 0.45);

const WIN = [
  ...run([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 0.045, 0.8, 0.38, 0.25),
  ...run([-5, 0, 3, 7, 10], 0.025, 2.4, 0.55, 0.78),
];
const LOSS = run([4, 2, 1, -1], 0.17, 1, 0.5, 0.1);

const CUES: Partial<Record<Effect["type"], Note[]>> = {
  selected: run([5], 0, 0.12, 0.28),
  deselected: run([3], 0, 0.1, 0.18),
  blocked: run([-2, -4], 0.085, 0.2, 0.6),
  advised: run([8, 10], 0.08, 0.6, 0.25),
  shuffled: run([8, 7, 6, 5, 4, 3, 5, 7], 0.045, 0.45, 0.3),
  dealt: run([0, 2, 3, 5], 0.07, 0.6, 0.25),
  travelled: run([3, 1], 0.06, 0.2, 0.28),
  stuck: run([1, -1], 0.18, 0.7, 0.45, 0.35),
  cleared: WIN,
};

export function cueFor(effect: Effect): Note[] | undefined {
  if (effect.type === "linked") return matchCue(effect.combo);
  if (effect.type === "ended") return effect.ending === "won" ? WIN : LOSS;
  return CUES[effect.type];
}
