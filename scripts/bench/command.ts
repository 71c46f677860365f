// The `mooncake` command, from its start to its exit.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { TARGET } from "../lib/programs.js";
import { BOARDS, type Board } from "./boards.ts";
import { growth, spread, type Figure } from "./figures.ts";
import { peakMemory } from "./processes.ts";

const PROGRAM = `${TARGET}/release/mooncake`;
const RUNS = 9;
const MEMORY = "peak memory of solve";

export function mooncake(args: string[], input = ""): string {
  return execFileSync(PROGRAM, ["--json", ...args], { input, encoding: "utf8" });
}

function time(args: string[], input?: string): number {
  const started = performance.now();
  mooncake(args, input);
  return performance.now() - started;
}

async function memoryToSolve(deals: string[]): Promise<number> {
  const child = spawn(PROGRAM, ["--json", "solve"]);
  const answers = createInterface(child.stdout);
  for (const deal of deals) {
    child.stdin.write(deal);
    await once(answers, "line");
  }
  const peak = peakMemory(child.pid!);
  child.stdin.end();
  return peak;
}

async function measure({ name, cols, rows, kinds }: Board): Promise<Figure[]> {
  const deal = `deal --cols ${cols} --rows ${rows} --kinds ${kinds}`.split(" ");
  const deals = Array.from({ length: RUNS }, () => mooncake(deal));
  const calls = [["--version"], deal, ["moves"], ["solve"], ["shuffle"], ["rate"]];
  const figures = calls.map((args, index) => ({
    what: `mooncake ${args[0]}`,
    board: name,
    unit: "ms",
    // The first two read nothing.
    ...spread(deals.map((input) => time(args, index < 2 ? "" : input))),
  }));
  return [
    ...figures,
    { what: MEMORY, board: name, unit: "MiB", median: await memoryToSolve(deals) },
  ];
}

export async function command(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const board of BOARDS) figures.push(...(await measure(board)));
  return [...figures, growth(figures, MEMORY)];
}
