import type { Board } from "./boards.ts";
import { catchUp, deal, probeOf, type Page } from "./window.ts";

const MOVES = 20;

/** Plays each kind of movement on `board`. `watch` is wrapped round the part that counts. */
export async function playScenes(
  page: Page,
  board: Board,
  watch: (scene: string, frames: () => Promise<number[]>) => Promise<void>,
): Promise<{ selection: number[]; line: number[] }> {
  const probe = probeOf(page);
  const presses = { selection: [] as number[], line: [] as number[] };
  const play = (moves: Parameters<typeof probe.play>[0]) => async () => {
    const { selection, line, frames } = await probe.play(moves.slice(0, MOVES));
    presses.selection.push(...selection);
    presses.line.push(...line);
    return frames;
  };

  await watch("shifts", play(await deal(page, board, "down")));

  const moves = await deal(page, board, "none");
  await watch("fast play", play(moves));
  await probe.skip(moves.slice(MOVES, -1));
  await catchUp(page);
  await watch("a win", () => probe.win(moves.at(-1)!));

  const raced = await deal(page, board, "none");
  await probe.race();
  await catchUp(page);
  await watch("a race", play(raced));

  await deal(page, board, "none");
  await watch("shuffles", () => probe.shuffle());
  return presses;
}
