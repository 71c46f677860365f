import { expect, test } from "vitest";
import { deal } from "./deal.ts";
import { play } from "./player.ts";

/** Freezes each slide as it begins, so that the test can look at any moment of it. */
async function holdSlides({ page, see }) {
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      const slide = animate.apply(this, how);
      if (slide.effect.getComputedTiming().endTime === 0) return slide;
      slide.pause();
      this.dataset.sliding = "";
      return slide;
    };
  });
  return async (share: number) => {
    await see("[data-sliding]");
    return page.$$eval(
      "[data-sliding]",
      (tiles, share) =>
        tiles.map((tile) => {
          const [slide] = tile.getAnimations();
          const { delay, duration } = slide.effect.getComputedTiming();
          slide.currentTime = delay + duration * share;
          const { x, y } = tile.getBoundingClientRect();
          return { id: tile.dataset.tile, x, y };
        }),
      share,
    );
  };
}

const places = ({ page }) =>
  page.$$eval("[data-tile]", (tiles) =>
    tiles.map((tile) => {
      const { x, y } = tile.getBoundingClientRect();
      return { id: tile.dataset.tile, x, y };
    }),
  );

test("under a shift, the tiles above a match slide down into its place", async () => {
  const game = await play();
  await game.paste("BCD\nAAE\nBCD\nFFE", "down");
  const before = await places(game);
  const slidesAt = await holdSlides(game);
  await game.tap([1, 0], [1, 1]);

  const [start, middle, end] = [await slidesAt(0), await slidesAt(0.3), await slidesAt(0.999)];
  expect(start).toEqual(before.slice(0, 2));
  for (const index of [0, 1]) {
    expect(middle[index].x).toBe(start[index].x);
    expect(middle[index].y).toBeGreaterThan(start[index].y + 5);
    expect(middle[index].y).toBeLessThan(end[index].y - 5);
    expect(end[index].y).toBeCloseTo(before[3 + index].y, 0);
  }
});

test("in a shuffle, tiles travel from their old cells to their new ones", async () => {
  const game = await play();
  await game.paste(deal(8, 6, 12).text);
  const before = await places(game);
  const slidesAt = await holdSlides(game);
  await game.press("[data-action=shuffle]");

  const [start, middle, end] = [await slidesAt(0), await slidesAt(0.4), await slidesAt(0.999)];
  expect(start.length).toBeGreaterThan(before.length / 2);
  expect(before).toEqual(expect.arrayContaining(start));
  const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  start.forEach((from, index) => {
    expect(gap(from, middle[index])).toBeGreaterThan(5);
    expect(gap(middle[index], end[index])).toBeGreaterThan(5);
  });
});

test("in a shuffle of the largest board, a part of the tiles travel, from all over it", async () => {
  const game = await play();
  await game.paste(deal(30, 16, 36).text);
  const slidesAt = await holdSlides(game);
  await game.press("[data-action=shuffle]");

  const start = await slidesAt(0);
  expect(start.length).toBeGreaterThan(100);
  expect(start.length).toBeLessThanOrEqual(160);
  expect(new Set(start.map(({ y }) => Math.round(y))).size).toBe(16);
});

test("no tile slides when the board turns", async () => {
  const game = await play();
  await game.paste(deal(8, 3, 6).text);
  await holdSlides(game);
  await game.page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => game.count("[role=row]")).toBe(8);
  await game.page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await game.count("[data-sliding]")).toBe(0);
});

test("a tile that moves again in mid-slide makes no jump, and comes to rest in its cell", async () => {
  const game = await play();
  await game.paste("BC\nAA\nDD\nBC", "down");
  const before = await places(game);
  const slidesAt = await holdSlides(game);
  await game.tap([1, 0], [1, 1]);
  const [midway] = await slidesAt(0.3);

  await game.tap([2, 0], [2, 1]);
  await game.gone(game.tileAt(1, 0));
  expect((await places(game))[0].y).toBeCloseTo(midway.y, 0);
  await game.page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
  await expect.poll(async () => (await places(game))[0].y).toBe(before[4].y);
});

test("with reduced motion, a shifted tile is in its new cell at once", async () => {
  const game = await play({ reducedMotion: "reduce" });
  await game.paste("BCD\nAAE\nBCD\nFFE", "down");
  const before = await places(game);
  await holdSlides(game);
  await game.tap([1, 0], [1, 1]);
  await game.gone(game.tileAt(0, 0));
  expect((await places(game))[0]).toEqual({ ...before[3], id: before[0].id });
});
