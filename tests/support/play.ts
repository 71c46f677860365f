import { expect } from "vitest";
import type { Browser } from "webdriverio";

export interface Tile {
  row: number;
  col: number;
  kind: string;
  hinted: boolean;
  /** Its centre on the screen. */
  x: number;
  y: number;
}

export const phase = (page: Browser) =>
  page.execute(() => document.querySelector<HTMLElement>("[data-phase]")?.dataset.phase);

/** The tiles in play, in reading order. */
export const tiles = (page: Browser): Promise<Tile[]> =>
  page.execute(() =>
    [...document.querySelectorAll<HTMLElement>("[data-tile]")]
      .map((tile) => {
        const { row, col, kind, hinted } = tile.dataset;
        const { x, y, width, height } = tile.getBoundingClientRect();
        const centre = { x: x + width / 2, y: y + height / 2 };
        return { row: +row!, col: +col!, kind: kind!, hinted: hinted !== undefined, ...centre };
      })
      .sort((a, b) => a.row - b.row || a.col - b.col),
  );

/** What lies where, to compare one position with another. */
export const position = async (page: Browser) =>
  (await tiles(page)).map(({ row, col, kind }) => `${row},${col}:${kind}`);

/** Waits until there is a board, and every tile on it has its picture and has come to rest. */
export async function settle(page: Browser) {
  const atRest = () => {
    const all = [...document.querySelectorAll("[data-tile]")];
    const unsettled = (tile: Element) =>
      !tile.querySelector("img[src]") ||
      tile.getAnimations({ subtree: true }).some(({ playState }) => playState === "running");
    return all.length > 0 && !all.some(unsettled);
  };
  await expect.poll(() => page.execute(atRest)).toBe(true);
}

export async function press(page: Browser, action: string) {
  const button = page.$(`[data-action="${action}"]`);
  await button.waitForEnabled();
  await button.click();
}

export function tap(page: Browser, ...places: Tile[]) {
  const mouse = page.action("pointer");
  for (const { x, y } of places) {
    mouse
      .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
      .down()
      .up();
  }
  return mouse.perform();
}

/** Asks for a hint and plays it. The game alone knows the rules. Returns the pair. */
export async function playHint(page: Browser) {
  await press(page, "hint");
  const hinted = async () => (await tiles(page)).filter((tile) => tile.hinted);
  await expect.poll(hinted).toHaveLength(2);
  const before = await tiles(page);
  const pair = before.filter((tile) => tile.hinted);
  await tap(page, ...pair);
  await expect.poll(() => tiles(page)).toHaveLength(before.length - 2);
  return pair;
}
