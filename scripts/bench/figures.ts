import { LARGEST, sameKindPairs, SHISEN } from "./boards.ts";

/** One measurement. The Rust benches print this shape, one a line. */
export interface Figure {
  what: string;
  board: string;
  unit: string;
  /** The median, or the one value that `what` names. */
  median: number;
  p99?: number;
  /** The same for the plain engine or the bare page, from this run. */
  baseline?: number;
  target?: Target;
}

export interface Target {
  text: string;
  /** Undefined where it says nothing of this board. */
  isMet(figure: Figure): boolean | undefined;
}

export function quantile(samples: number[], share: number): number {
  if (samples.length === 0) throw new RangeError("Nothing was measured");
  return samples.toSorted((a, b) => a - b)[Math.floor(share * samples.length)];
}

export const median = (samples: number[]): number => quantile(samples, 0.5);

export function spread(samples: number[]): { median: number; p99: number } {
  return { median: median(samples), p99: quantile(samples, 0.99) };
}

export const within = (factor: number): Target => ({
  text: `within ${factor}x`,
  isMet: ({ median, baseline }) => median <= baseline! * factor,
});

export const under = (limit: number): Target => ({
  text: `under ${limit}`,
  isMet: ({ median }) => median < limit,
});

/** How much more the largest board takes than 18x8. */
export function growth(figures: Figure[], what: string): Figure {
  const at = (board: string): number =>
    figures.find((figure) => figure.what === what && figure.board === board)!.median;
  return {
    what: `growth from ${SHISEN.name}: ${what}`,
    board: LARGEST.name,
    unit: "x",
    median: at(LARGEST.name) / at(SHISEN.name),
    target: under(Math.floor(sameKindPairs(LARGEST) / sameKindPairs(SHISEN))),
  };
}
