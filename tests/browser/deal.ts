import { execFileSync } from "node:child_process";
import { EXE, TARGET } from "../../scripts/lib/programs.js";
import type { BoardView } from "../../ui/src/backend/generated.ts";

function mooncake(call: string, input?: string) {
  const program = `${TARGET}/debug/mooncake${EXE}`;
  return JSON.parse(execFileSync(program, call.split(" "), { encoding: "utf8", input }));
}

/** Board text and its solution, from the `mooncake` command. */
export function deal(cols: number, rows: number, kinds: number) {
  const size = `--cols ${cols} --rows ${rows} --kinds ${kinds}`;
  const { board, solution } = mooncake(`deal --json --seed 1 ${size}`);
  return { text: board.join("\n"), solution };
}

/** A solution to a board of the game that has no stones. */
export function solve({ cols, rows, tiles, rules }: BoardView) {
  const cells = Array.from({ length: rows }, () => Array(cols).fill("."));
  for (const { row, col, kind } of tiles) cells[row][col] = kind;
  const board = cells.map((row) => row.join(""));
  return mooncake("solve --json", JSON.stringify({ board, ...rules })).solution;
}
