/** A sheet is a row of squares, drawn at each of these sizes. A tile set's follows its manifest. */
export const SHEET_SIDES = [48, 96, 192];

/** What the sheet `board` holds. */
export const BOARD_ART = ["petals", "stone", "tile-back"] as const;

/** One picture on a sheet. */
export interface Art {
  sheet: string;
  index: number;
}
