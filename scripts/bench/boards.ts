export interface Board {
  name: string;
  cols: number;
  rows: number;
  kinds: number;
}

function board(cols: number, rows: number, kinds: number): Board {
  return { name: `${cols}x${rows}`, cols, rows, kinds };
}

export const SHISEN = board(18, 8, 36);
export const LARGEST_IN_APP = board(30, 16, 36);
export const LARGEST = board(48, 30, 52);
export const APP_BOARDS = [board(10, 10, 9), SHISEN, LARGEST_IN_APP];
export const BOARDS = [...APP_BOARDS, LARGEST];

/** How many pairs of tiles share a kind, when the kinds are spread evenly. */
export function sameKindPairs({ cols, rows, kinds }: Board): number {
  const each = (cols * rows) / kinds;
  return (kinds * each * (each - 1)) / 2;
}
