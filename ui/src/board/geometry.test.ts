import { describe, expect, test } from "vitest";
import { canZoom, confine, drag, reveal, WHOLE_BOARD } from "./camera";
import { centreOf, fit, outerSize, placeOf, pointAt } from "./geometry";

const phone = { width: 390, height: 700 };
const desktop = { width: 1100, height: 580 };

describe("layout", () => {
  test("every board fits every room, ring included", () => {
    for (const room of [phone, desktop, { width: 320, height: 300 }]) {
      for (let cols = 1; cols <= 30; cols++) {
        for (let rows = 1; rows <= 30; rows++) {
          const layout = fit(cols, rows, true, room);
          const { width, height } = outerSize(layout);
          expect(width <= room.width && height <= room.height).toBe(true);

          const margin = (width - layout.across * layout.cellWidth) / 2;
          const first = centreOf({ row: -1, col: -1 }, layout);
          const last = centreOf({ row: rows, col: cols }, layout);
          expect(first.x < 0 && first.x + margin > 0).toBe(true);
          expect(last.y > layout.down * layout.cellHeight && last.y + margin < height).toBe(true);
        }
      }
    }
  });

  test("only a wide board that may turn does, and only in a tall room", () => {
    expect(fit(18, 8, true, phone)).toMatchObject({ turned: true, across: 8, down: 18 });
    expect(fit(18, 8, false, phone).turned).toBe(false);
    expect(fit(18, 8, true, desktop).turned).toBe(false);
    expect(fit(8, 18, true, desktop).turned).toBe(false);
  });

  test("turning shows rows as columns, and can be undone", () => {
    expect(placeOf({ row: 2, col: 9 }, true)).toEqual({ x: 2, y: 9 });
    for (const turned of [false, true]) {
      expect(pointAt(placeOf({ row: 2, col: 9 }, turned), turned)).toEqual({ row: 2, col: 9 });
    }
  });
});

describe("camera", () => {
  const layout = fit(30, 16, true, phone);

  function onScreen(point, { scale, x, y }) {
    const centre = centreOf(point, layout);
    return {
      x: x + (centre.x - (layout.across * layout.cellWidth) / 2) * scale,
      y: y + (centre.y - (layout.down * layout.cellHeight) / 2) * scale,
    };
  }

  test("a board with tiles large enough neither zooms nor pans", () => {
    const roomy = fit(10, 10, true, phone);
    expect([canZoom(roomy), canZoom(layout)]).toEqual([false, true]);
    const { scale, x, y } = confine({ scale: 3, x: 90, y: 90 }, roomy, phone);
    expect([scale, x, y]).toEqual([1, 0, 0]);
  });

  test("a pinch keeps the tile between the fingers, even past the closest zoom", () => {
    const point = { row: 3, col: 20 };
    const before = onScreen(point, WHOLE_BOARD);
    for (const factor of [2, 50]) {
      const after = onScreen(point, drag(WHOLE_BOARD, before, before, factor, layout));
      expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeCloseTo(0);
    }
  });

  test("any pair can be brought into view", () => {
    const points = [0, 7, 15].flatMap((row) => [0, 11, 29].map((col) => ({ row, col })));
    for (const pair of points.flatMap((a) => points.map((b) => [a, b]))) {
      const camera = confine(
        reveal({ scale: 2.5, x: 200, y: -300 }, pair, layout, phone),
        layout,
        phone,
      );
      for (const { x, y } of pair.map((point) => onScreen(point, camera))) {
        expect(Math.abs(x) + (layout.cellWidth * camera.scale) / 2).toBeLessThan(phone.width / 2);
        expect(Math.abs(y) + (layout.cellHeight * camera.scale) / 2).toBeLessThan(phone.height / 2);
      }
    }
  });
});
