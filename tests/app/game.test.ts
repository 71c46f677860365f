import { expect } from "vitest";
import type { Browser } from "webdriverio";
import { phase, playHint, position, press, settle, tiles } from "../support/play.ts";
import { problems, test, watchForProblems } from "./fixture.ts";

type Point = { x: number; y: number };

/** Notes both ends of each line as it is drawn, since lines soon fade. */
function recordLines(page: Browser) {
  return page.execute(() => {
    const seen = new WeakSet();
    const lines: Point[][] = [];
    Object.assign(window, { lines });
    new MutationObserver(() => {
      for (const line of document.querySelectorAll<SVGGeometryElement>("[data-link]")) {
        if (seen.has(line)) continue;
        seen.add(line);
        const ends = [0, line.getTotalLength()].map((length) => {
          const { x, y } = line.getPointAtLength(length).matrixTransform(line.getScreenCTM()!);
          return { x, y };
        });
        lines.push(ends);
      }
    }).observe(document.body, { childList: true, subtree: true });
  });
}

/** Plays a hinted pair, and checks that one line ran from the first tile's centre to the other's. */
async function playAndCheckLine(page: Browser) {
  const pair = await playHint(page);
  const lines: Point[][] = await page.execute("return lines.splice(0)");
  expect(lines).toHaveLength(1);
  for (const tile of pair) {
    const gaps = lines[0].map((end) => Math.hypot(end.x - tile.x, end.y - tile.y));
    expect(Math.min(...gaps)).toBeLessThan(1);
  }
}

test("a whole game, with hints and a shuffle, is drawn true and ends in a win", async ({ app }) => {
  const { page } = app;
  await watchForProblems(page);
  await recordLines(page);
  expect(await phase(page)).toBe("ready");
  expect(await tiles(page)).toHaveLength(100);

  for (let move = 0; move < 10; move++) await playAndCheckLine(page);
  expect(await phase(page)).toBe("playing");

  const before = await position(page);
  await press(page, "shuffle");
  await expect.poll(() => position(page)).not.toEqual(before);
  const part = (tiles: string[], index: number) => tiles.map((t) => t.split(":")[index]).sort();
  const after = await position(page);
  expect(part(after, 0), "the cells").toEqual(part(before, 0));
  expect(part(after, 1), "the kinds").toEqual(part(before, 1));

  // In a tall window the board turns, and the lines must turn with it.
  await app.resize(420, 800);
  await settle(page);
  for (let move = 10; move < 50; move++) await playAndCheckLine(page);

  await expect.poll(() => phase(page)).toBe("won");
  expect(await problems(page)).toEqual([]);
});
