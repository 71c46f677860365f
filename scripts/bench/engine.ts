// Gathers what the Rust benches print, and holds it to the targets.
import { execFileSync } from "node:child_process";
import { ROOT } from "../lib/programs.js";
import { LARGEST, LARGEST_IN_APP, SHISEN } from "./boards.ts";
import { growth, type Figure, type Target } from "./figures.ts";

export const BENCHES = ["bench", "--locked", "--quiet", "--workspace", "--exclude=mooncake-link"];

const ONE_SECOND = 1e6;

function faster(factor: number, boards?: string[]): Target {
  return {
    text: `${factor}x faster${boards ? ` at ${boards.join(", ")}` : ""}`,
    isMet: ({ board, median, baseline }) =>
      boards?.includes(board) === false ? undefined : median * factor <= baseline!,
  };
}

function search(medianMs: number, p99Ms: number): Target {
  return {
    text: `${medianMs} / ${p99Ms} ms at ${SHISEN.name}, 1 s in the app`,
    isMet({ board, median, p99 }) {
      if (board === SHISEN.name) return median < medianMs * 1000 && p99! < p99Ms * 1000;
      return board === LARGEST.name ? undefined : p99! < ONE_SECOND;
    },
  };
}

function atLeast(percent: number): Target {
  return {
    text: `${percent} at ${SHISEN.name}`,
    isMet: ({ board, median }) => (board === SHISEN.name ? median >= percent : undefined),
  };
}

const TARGETS: [RegExp, Target][] = [
  [/^list moves/, faster(4)],
  [/^deal, down/, faster(2, [SHISEN.name, LARGEST_IN_APP.name])],
  [/^(verdict|hint)\b/, search(1, 50)],
  [/^decided, none/, atLeast(99.9)],
  [/^decided, down/, atLeast(99.5)],
  [/^\w+ band reached/, atLeast(95)],
  [/^\w+ deal,/, search(200, 1000)],
];

function bench(name: string): Figure[] {
  const printed = execFileSync("cargo", [...BENCHES, "--bench", name], { cwd: ROOT });
  const lines = String(printed).trim().split("\n");
  return lines.map((line) => {
    const figure: Figure = JSON.parse(line);
    const target = TARGETS.find(([name]) => name.test(figure.what))?.[1];
    return { ...figure, p99: figure.unit === "%" ? undefined : figure.p99, target };
  });
}

export function engine(): Figure[] {
  const figures = bench("engine");
  const grown = [
    "list moves, full",
    "deal, down",
    "verdict, none",
    "verdict, down",
    "verdict on a deal, none",
    "verdict on a deal, down",
    "hint, down",
  ];
  return [...figures, ...grown.map((what) => growth(figures, what))];
}

export const game = (): Figure[] => ["review", "saves"].flatMap(bench);
