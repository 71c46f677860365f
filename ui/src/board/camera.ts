import type { Point } from "../backend";
import { cellSide, centreOf, clamp, COMFORTABLE_CELL, outerSize } from "./geometry";
import type { Layout, Size, Spot } from "./geometry";

/** The zoom, and how far the board's centre is from the centre of its room, in pixels. */
export interface Camera extends Spot {
  scale: number;
}

export const WHOLE_BOARD: Camera = { scale: 1, x: 0, y: 0 };
const CLOSEST_CELL = 64;

export function canZoom(layout: Layout): boolean {
  return cellSide(layout) < COMFORTABLE_CELL;
}

export function closestZoom(layout: Layout): number {
  return canZoom(layout) ? CLOSEST_CELL / cellSide(layout) : 1;
}

function limitScale(scale: number, layout: Layout): number {
  return clamp(scale, 1, closestZoom(layout));
}

/** The nearest camera that does not leave the board behind. */
export function confine(camera: Camera, layout: Layout, room: Size): Camera {
  const scale = limitScale(camera.scale, layout);
  const { width, height } = outerSize(layout);
  const slackX = Math.max(0, (width * scale - room.width) / 2);
  const slackY = Math.max(0, (height * scale - room.height) / 2);
  return { scale, x: clamp(camera.x, -slackX, slackX), y: clamp(camera.y, -slackY, slackY) };
}

/** Zooms by `factor` and carries what was at `from` to `to`, both measured from the room's centre. */
export function drag(camera: Camera, from: Spot, to: Spot, factor: number, layout: Layout): Camera {
  const scale = limitScale(camera.scale * factor, layout);
  const grown = scale / camera.scale;
  return { scale, x: to.x - (from.x - camera.x) * grown, y: to.y - (from.y - camera.y) * grown };
}

/** Pans as little as will show all of `points`, zooming out only if they do not fit. */
export function reveal(camera: Camera, points: Point[], layout: Layout, room: Size): Camera {
  const centres = points.map((point) => centreOf(point, layout));
  const extent = (axis: keyof Spot, cells: number, cell: number): [number, number] => {
    const offsets = centres.map((centre) => centre[axis] - (cells * cell) / 2);
    return [Math.min(...offsets) - cell, Math.max(...offsets) + cell];
  };
  const [left, right] = extent("x", layout.across, layout.cellWidth);
  const [top, bottom] = extent("y", layout.down, layout.cellHeight);
  const scale = Math.min(camera.scale, room.width / (right - left), room.height / (bottom - top));
  return {
    scale,
    x: clamp(camera.x, -room.width / 2 - left * scale, room.width / 2 - right * scale),
    y: clamp(camera.y, -room.height / 2 - top * scale, room.height / 2 - bottom * scale),
  };
}

const ZOOM_STEP = 1.4;

/** The factor that a key zooms by, if it does. */
export function zoomOfKey(key: string): number | undefined {
  return { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[key];
}
