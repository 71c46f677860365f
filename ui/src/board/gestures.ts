import type { TileId } from "../backend";
import type { Spot } from "./geometry";

/** A finger that strays less than this many pixels has not moved. */
const WOBBLE = 14;
export const LONG_PRESS_MS = 450;

export interface GestureHandlers {
  tap(tile: TileId): void;
  hold(tile: TileId): void;
  /** A pan, or with a `factor` other than 1, a pinch. */
  drag(from: Spot, to: Spot, factor: number): void;
}

interface Finger {
  start: Spot;
  at: Spot;
  /** The tile that lifting this finger would tap. */
  pending?: TileId;
  holdTimer?: ReturnType<typeof setTimeout>;
}

const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = (a: Spot, b: Spot): Spot => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/**
 * Turns pointers into taps, holds and drags. Each finger taps for itself, so two thumbs may overlap.
 * Holding never taps: a press that has counted does not count again, and one that was waiting for
 * its release is dropped.
 */
export class Gestures {
  #handlers: GestureHandlers;
  #fingers = new Map<number, Finger>();
  #dragging = false;

  constructor(handlers: GestureHandlers) {
    this.#handlers = handlers;
  }

  press(pointer: number, at: Spot, tile: TileId | undefined, countsOn: "press" | "release"): void {
    this.cancel(pointer);
    const finger: Finger = { start: at, at };
    this.#fingers.set(pointer, finger);
    if (tile === undefined) return;
    if (countsOn === "press") this.#handlers.tap(tile);
    if (this.#dragging) return;
    if (countsOn === "release") finger.pending = tile;
    finger.holdTimer = setTimeout(() => {
      finger.pending = undefined;
      this.#handlers.hold(tile);
    }, LONG_PRESS_MS);
  }

  move(pointer: number, to: Spot): void {
    const finger = this.#fingers.get(pointer);
    if (!finger) return;
    if (!this.#dragging && distance(finger.start, to) < WOBBLE) return;
    this.#dragging = true;
    this.#fingers.forEach(disarm);

    const from = finger.at;
    finger.at = to;
    const other = [...this.#fingers.values()].find((each) => each !== finger)?.at;
    if (!other) return this.#handlers.drag(from, to, 1);
    const factor = distance(to, other) / Math.max(1, distance(from, other));
    this.#handlers.drag(midpoint(from, other), midpoint(to, other), factor);
  }

  release(pointer: number): void {
    const tile = this.#fingers.get(pointer)?.pending;
    this.cancel(pointer);
    if (tile !== undefined) this.#handlers.tap(tile);
  }

  cancel(pointer: number): void {
    const finger = this.#fingers.get(pointer);
    if (finger) disarm(finger);
    this.#fingers.delete(pointer);
    if (this.#fingers.size === 0) this.#dragging = false;
  }
}

function disarm(finger: Finger): void {
  clearTimeout(finger.holdTimer);
  finger.pending = undefined;
}
