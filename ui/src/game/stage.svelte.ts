import type { BoardView, Shift } from "../backend";
import { fit } from "../board/geometry";

/** The room that the game's board has. */
export const stage = $state({ width: 0, height: 0 });

/** Whether a board would be played with its rows shown as columns. */
export function wouldTurn({ cols, rows, mayTurn }: BoardView): boolean {
  return fit(cols, rows, mayTurn, stage).turned;
}

export function shiftAsSeen(board: BoardView, turned: boolean): Shift {
  return turned ? board.turnedShift : board.rules.shift;
}
