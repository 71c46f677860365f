import type { Point } from "../backend";

export interface Size {
  width: number;
  height: number;
}

export interface Spot {
  x: number;
  y: number;
}

/** How a board lies on screen. */
export interface Layout {
  /** Rows are shown as columns. */
  turned: boolean;
  /** Cells from left to right, and from top to bottom. */
  across: number;
  down: number;
  /** In pixels. */
  cellWidth: number;
  cellHeight: number;
}

/** The least side of a cell that a finger hits reliably. */
export const COMFORTABLE_CELL = 34;
/** The room around the board for lines that go round the outside, in cells. */
const MARGIN = 0.28;
const LARGEST_CELL = 104;
/** A cell stretches this far from square to fill the window. */
const STRETCH = 1.16;
/** Turning must gain this much, so that a nearly square window leaves the board as it is. */
const WORTH_TURNING = 1.1;

/** The largest cells that fit in `room`, with the board lying as told. */
export function lay(cols: number, rows: number, turned: boolean, room: Size): Layout {
  const [across, down] = turned ? [rows, cols] : [cols, rows];
  const width = Math.min(room.width / (across + 2 * MARGIN), LARGEST_CELL);
  const height = room.height / (down + 2 * MARGIN);
  // Whole pixels keep every edge sharp.
  const cellWidth = Math.max(1, Math.floor(Math.min(width, height * STRETCH)));
  const cellHeight = Math.max(1, Math.floor(Math.min(height, width * STRETCH)));
  return { turned, across, down, cellWidth, cellHeight };
}

export function cellSide(layout: Layout): number {
  return Math.min(layout.cellWidth, layout.cellHeight);
}

export function cellOf({ cellWidth, cellHeight }: Layout): Size {
  return { width: cellWidth, height: cellHeight };
}

/** The same, turning the board where it may be and that makes its cells larger. */
export function fit(cols: number, rows: number, mayTurn: boolean, room: Size): Layout {
  const upright = lay(cols, rows, false, room);
  if (!mayTurn || cols <= rows) return upright;
  const turned = lay(cols, rows, true, room);
  return cellSide(turned) > cellSide(upright) * WORTH_TURNING ? turned : upright;
}

export function marginOf(layout: Layout): number {
  return Math.floor(cellSide(layout) * MARGIN);
}

/** The board with its margin. */
export function outerSize(layout: Layout): Size {
  const margins = 2 * marginOf(layout);
  return {
    width: layout.across * layout.cellWidth + margins,
    height: layout.down * layout.cellHeight + margins,
  };
}

/** A cell's column and row as they appear on screen. */
export function placeOf({ row, col }: Point, turned: boolean): Spot {
  return turned ? { x: row, y: col } : { x: col, y: row };
}

/** A cell's `grid-area` on the mat. */
export function areaOf(point: Point, turned: boolean): string {
  const { x, y } = placeOf(point, turned);
  return `${y + 1} / ${x + 1}`;
}

/** In pixels from the first cell's corner. The ring is drawn down the middle of the margin. */
export function centreOf(point: Point, layout: Layout): Spot {
  const { x, y } = placeOf(point, layout.turned);
  const ring = marginOf(layout) / 2;
  const along = (index: number, count: number, size: number): number =>
    clamp((index + 0.5) * size, -ring, count * size + ring);
  return {
    x: along(x, layout.across, layout.cellWidth),
    y: along(y, layout.down, layout.cellHeight),
  };
}

/** The `points` of an SVG polyline. */
export function pointsOf(path: Point[], layout: Layout): string {
  const centres = path.map((point) => centreOf(point, layout));
  return centres.map(({ x, y }) => `${x},${y}`).join(" ");
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function pointAt({ x, y }: Spot, turned: boolean): Point {
  return turned ? { row: x, col: y } : { row: y, col: x };
}
