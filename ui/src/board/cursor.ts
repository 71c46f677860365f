import type { Point, Tile } from "../backend";
import { clamp, type Layout, type Spot } from "./geometry";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** Where `key` takes the cursor on screen, if it is a key that moves it. */
export function step({ x, y }: Spot, key: string, { across, down }: Layout): Spot | undefined {
  if (!(key in STEPS)) return;
  const [right, below] = STEPS[key];
  return { x: clamp(x + right, 0, across - 1), y: clamp(y + below, 0, down - 1) };
}

/** The next tile of `kind` in reading order, round and round. With no kind, any tile will do. */
export function nextOfKind(
  tiles: Tile[],
  kind: string | undefined,
  from: Point,
  order: (point: Point) => number,
): Point {
  const alike = tiles.filter((tile) => !kind || tile.kind === kind);
  alike.sort((a, b) => order(a) - order(b));
  return alike.find((tile) => order(tile) > order(from)) ?? alike[0] ?? from;
}
