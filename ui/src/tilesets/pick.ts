import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { LookAlikes } from "./manifest";

interface Candidate {
  id: string;
  featured?: boolean;
}

/**
 * Draws `count` faces at random. Each draw takes the face with the fewest look-alikes among those
 * already drawn, and a featured one where that leaves a choice.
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
        Number(b.face.featured ?? false) - Number(a.face.featured ?? false) ||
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
