import { pitchOf, type Note } from "./cues";

/** The strength of each harmonic of a string plucked near its bridge. */
const HARMONICS = [0, 1, 0.55, 0.38, 0.2, 0.14, 0.07, 0.05, 0.03];
const ATTACK_S = 0.004;
/** Leaves room for the loudest chord. */
const PEAK = 0.3;
const SILENT = 0.0005;

/** Makes a string that plays into `output`. */
export function stringFor(output: AudioNode): (note: Note) => void {
  const { context } = output;
  const periodicWave = new PeriodicWave(context, { imag: HARMONICS });

  return ({ step, at, rings, force }) => {
    const pitch = pitchOf(step);
    const start = context.currentTime + at;
    const end = start + rings;
    const string = new OscillatorNode(context, { periodicWave, frequency: pitch });

    // The overtones die first, which is what the ear takes for a pluck.
    const damping = new BiquadFilterNode(context, { Q: 0 });
    damping.frequency.setValueAtTime(pitch * (2 + 6 * force), start);
    damping.frequency.exponentialRampToValueAtTime(pitch * 1.3, start + rings / 2);

    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(PEAK * force, start + ATTACK_S);
    level.gain.exponentialRampToValueAtTime(SILENT, end);

    string.connect(damping).connect(level).connect(output);
    string.onended = () => level.disconnect();
    string.start(start);
    string.stop(end);
  };
}
