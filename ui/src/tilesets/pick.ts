import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { LookAlikes } from "./manifest";

interface Candidate {
  id: string;
  featured?: boolean;
  signature?: boolean;
}

/** Later draws are open to every face, or mid-sized games would all look the same. */
const FEATURED_DRAWS = 6;

function preference(face: Candidate, draw: number): number {
  if (draw === 0 && face.signature) return 2;
  return draw < FEATURED_DRAWS && face.featured ? 1 : 0;
}

/**
 * Draws `count` faces at random. Each draw takes the face with the fewest look-alikes among those
 * already drawn, and a preferred one where that leaves a choice.
 */
export function pickDistinct<T extends Candidate>(
  faces: T[],
  count: number,
  lookAlikes: LookAlikes,
  seed: number,
): T[] {
  const random = xoroshiro128plus(seed);
  // The first outputs of nearby seeds are alike.
  random.jump();
  const pool = faces.map((face) => ({ face, clashes: 0, lot: random.next() }));
  const picked: T[] = [];
  while (picked.length < count) {
    pool.sort(
      (a, b) =>
        a.clashes - b.clashes ||
        preference(b.face, picked.length) - preference(a.face, picked.length) ||
        a.lot - b.lot,
    );
    const [{ face }] = pool.splice(0, 1);
    picked.push(face);
    for (const other of pool) {
      if (lookAlikes[face.id]?.includes(other.face.id)) other.clashes += 1;
    }
  }
  return picked;
}
