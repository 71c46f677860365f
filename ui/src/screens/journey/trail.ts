import type { Spot } from "../../board/geometry";

/** How far the stops of a row rise and dip, in rows. */
const SWAY = 0.11;
/** How far a bend swings out past its stops, in columns. */
const BEND = 0.55;

/** Stops that wind to and fro down a map, one unit to a column or a row, and the path through them. */
export function windingTrail(count: number, across: number): { stops: Spot[]; path: string } {
  const heading = (index: number): number => (Math.floor(index / across) % 2 === 0 ? 1 : -1);
  const stops = Array.from({ length: count }, (_, index) => {
    const along = (index % across) + 0.5;
    const x = heading(index) > 0 ? along : across - along;
    return { x, y: Math.floor(index / across) + 0.5 + SWAY * Math.cos(x * 2.4 + 2) };
  });
  const curves = stops.map(({ x, y }, index) => {
    if (index === 0) return `M${x} ${y}`;
    const from = stops[index - 1];
    return `C${from.x + BEND * heading(index - 1)} ${from.y} ${x - BEND * heading(index)} ${y} ${x} ${y}`;
  });
  return { stops, path: curves.join("") };
}
