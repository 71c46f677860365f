import type { Note } from "./cues";
import { stringFor } from "./pluck";

/** A running context keeps a thread busy even in silence. This is longer than any cue. */
const IDLE_MS = 5000;
/** A cue that the device is not ready for by then is dropped: late, it would only confuse. */
const LATE_MS = 200;

interface Device {
  context: AudioContext;
  master: GainNode;
  pluck(note: Note): void;
}

let device: Device | undefined;
let loudness = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** Can block for a third of a second, so it is never called on the way to a move. */
export function openDevice(): void {
  if (device) return;
  try {
    const context = new AudioContext();
    const master = new GainNode(context, { gain: loudness });
    master.connect(context.destination);
    device = { context, master, pluck: stringFor(master) };
    sleep();
  } catch (error) {
    console.warn("The game is silent:", error);
  }
}

/** `volume` runs from 0 to 100. */
export function setVolume(volume: number): void {
  // Squared, so that equal steps of the slider sound about equal.
  loudness = (volume / 100) ** 2;
  if (device) device.master.gain.value = loudness;
}

function sleep(): void {
  device?.context.suspend().catch(console.warn);
}

/** Gets the device ready for a few seconds. iOS allows it only during a gesture. */
export async function wake(): Promise<void> {
  if (!device || loudness === 0) return;
  clearTimeout(idleTimer);
  idleTimer = setTimeout(sleep, IDLE_MS);
  // Even with nothing to do, `resume` holds WebKitGTK up for milliseconds.
  if (device.context.state !== "running") await device.context.resume().catch(console.warn);
}

export async function play(cue: Note[]): Promise<void> {
  const asked = performance.now();
  await wake();
  if (!device || loudness === 0) return;
  const { context, pluck } = device;
  if (context.state === "running" && performance.now() - asked < LATE_MS) cue.forEach(pluck);
}
