import { execFileSync } from "node:child_process";
import { EXE, TARGET } from "../../scripts/lib/programs.js";

/** Board text and its solution, from the `mooncake` command. */
export function deal(cols: number, rows: number, kinds: number) {
  const call = `deal --json --seed 1 --cols ${cols} --rows ${rows} --kinds ${kinds}`.split(" ");
  const answer = execFileSync(`${TARGET}/debug/mooncake${EXE}`, call, { encoding: "utf8" });
  const { board, solution } = JSON.parse(answer);
  return { text: board.join("\n"), solution };
}
